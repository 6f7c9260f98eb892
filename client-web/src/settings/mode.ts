// What lists, titles and forms need to know about a mode.
import type { OnDemand } from "../base/onDemand";
import { enterNewRoom } from "../base/rooms";
import type { Settings, SettingsRequest } from "../generated/protocol";
import type { IconName } from "../ui/Icon";
import type { Draft, SettingsForm } from "./draft";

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
  presets?: Preset[];
  /** Those that the home page keeps under "More ways to play". */
  morePresets?: OnDemand<Preset[]>;
  layoutPresets?: LayoutPreset[];
}

/** One of the home page's ways to start a game. */
export interface Preset {
  /** The browser stores the last one used, so it must not change. */
  id: string;
  icon: IconName;
  /** `go` is the label of the submit button. */
  text(): { title: string; detail: string; go: string };
  /** What choosing it sets in the draft. */
  changes: Pick<Draft, "mode">;
  fields: SettingsForm["fields"];
  start(draft: Draft): Promise<void>;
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

/**
 * The part of a preset that shows a mode's form and creates a hosted room from it. With a
 * `soloScreen` the room opens on that, unless the player has made it ready for company.
 */
export function hostedPreset<Own>(
  form: SettingsForm,
  changes: Preset["changes"] & Partial<Own>,
  soloScreen?: OnDemand<unknown>,
): Pick<Preset, "changes" | "fields" | "start"> {
  const start = (draft: Draft): Promise<void> => {
    const name = draft.name?.trim() || undefined;
    const solo = !!soloScreen && !name && !draft.public;
    // It arrives while the room is being made. The room's page deals with a failure.
    if (solo) soloScreen.load().catch(() => {});
    return enterNewRoom({ ...form.toRequest(draft), name }, { solo });
  };
  return { changes, fields: form.fields, start };
}
