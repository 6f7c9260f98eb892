// The only place that lists the modes and the room policies. Both tables are exhaustive, so a new
// value in the protocol is a type error until it has a line here.

import type { Mode, RoomKind } from "../generated/protocol";
import { coop } from "../modes/coop";
import { daily } from "../modes/daily";
import type { ModeDefinition } from "../modes/definition";
import { hunt } from "../modes/hunt";
import { pairs } from "../modes/pairs";
import { race } from "../modes/race";
import { challengePolicy } from "../policies/challenge";
import { dailyPolicy } from "../policies/daily";
import { hostedPolicy } from "../policies/hosted";
import { quickPolicy } from "../policies/quick";
import { runPolicy } from "../policies/run";
import { tournamentPolicy } from "../policies/tournament";
import type { RoomPolicy } from "../room/policy";

/** Menus, tabs and profiles list the modes in this order. */
export const MODES: Record<Mode, ModeDefinition> = {
  coop,
  daily,
  race,
  hunt,
  pairs,
};

export const POLICIES: Record<RoomKind, RoomPolicy> = {
  hosted: hostedPolicy,
  quick: quickPolicy,
  daily: dailyPolicy,
  tournament: tournamentPolicy,
  challenge: challengePolicy,
  run: runPolicy,
};
