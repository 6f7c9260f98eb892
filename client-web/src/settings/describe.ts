import { t } from "../base/words";
import type { Settings } from "../generated/protocol";
import type { ModeInfo } from "./mode";

/** What is played, as "Race · Expert". */
export function gameTitle(mode: ModeInfo, settings: Settings, name = mode.name()): string {
  const { level } = settings;
  return `${name} · ${level ? t.value.settings.levels[level] : mode.describeSize(settings)}`;
}

export function gameTraits(mode: ModeInfo, settings: Settings): string[] {
  return [...mode.traits(settings), ...(settings.public ? [t.value.settings.isPublic] : [])];
}

/** The mode's name for a finished game with this many players. */
export function modeName(mode: ModeInfo, players: number): string {
  return (players === 1 && mode.soloName?.()) || mode.name();
}
