// The server's clock, carried forward between messages by the page's monotonic one.
import type { GameClock } from "../generated/protocol";

/** Smaller differences are network jitter, and following them would make the seconds stutter. */
const JITTER_MS = 250;

export interface Clock extends GameClock {
  /** The `performance.now()` at which it read `ms`. */
  at: number;
}

export function readClock(clock: Clock, now: number): number {
  return clock.running ? clock.ms + Math.max(0, now - clock.at) : clock.ms;
}

export function correctClock(clock: Clock, server: GameClock, now: number): Clock {
  const tolerance = server.running ? JITTER_MS : 0;
  const agrees =
    clock.running === server.running && Math.abs(readClock(clock, now) - server.ms) <= tolerance;
  return agrees ? clock : { ...server, at: now };
}
