// What lists, titles and forms need to know about a mode.
import type { OnDemand } from "../base/onDemand";
import type { Settings, SettingsRequest } from "../generated/protocol";
import type { SettingsForm } from "./draft";
import type { Way } from "./way";

export interface ModeInfo {
  name(): string;
  /** Another name for a game that had one player. */
  soloName?(): string;
  /** The size of a custom board, as "20×20, 60 mines". */
  describeSize(settings: Settings): string;
  /** The other settings that a player would want to know, in a few words each. */
  traits(settings: Settings): string[];
  /** Absent if a host can't choose the mode. */
  form?: OnDemand<SettingsForm>;
  ways?: Way[];
  layoutPresets?: LayoutPreset[];
}

/** One of the ways to play a board whose mines are known. */
export interface LayoutPreset {
  id: string;
  text(): { title: string; detail: string };
  settings: SettingsRequest;
  /** Whether the game can begin only with a safe cell opened. */
  needsStart?: boolean;
  /** Whether it opens on its mode's solo screen. */
  isSolo?: boolean;
}
