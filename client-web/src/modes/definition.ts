import type { FunctionComponent } from "preact";
import type { OnDemand } from "../base/onDemand";
import type { Route } from "../base/router";
import type { Mode } from "../generated/protocol";
import type { LoadedRecords, RecordParts } from "../records/mode";
import type { ReplayMode } from "../replay/mode";
import type { RoomMode } from "../room/mode";
import type { RoomPolicies } from "../room/policy";

/**
 * Everything that the client knows of a mode. The object itself is part of the first load, so it
 * holds only what menus, forms and the room's state need. The rest is `OnDemand`.
 */
export interface ModeDefinition extends RoomMode, ReplayMode {
  records: OnDemand<RecordParts>;
  /** The mode's own pages. */
  routes?: Route[];
  /** What the home page tells a returning player. Its size mustn't depend on what it fetches. */
  homeCard?: OnDemand<FunctionComponent>;
}

export type Modes = Record<Mode, ModeDefinition>;

/** Fetches what modes and policies add to leaderboards and profiles, in the order of their tables. */
export function loadRecords(modes: Modes, policies: RoomPolicies): Promise<LoadedRecords[]> {
  const ofModes = (Object.keys(modes) as Mode[]).map(async (mode) => ({
    mode,
    parts: await modes[mode].records.load(),
  }));
  const ofPolicies = Object.values(policies).flatMap(({ records }) => records ?? []);
  return Promise.all([...ofModes, ...ofPolicies.map(async (one) => ({ parts: await one.load() }))]);
}
