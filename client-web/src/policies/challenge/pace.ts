// How a challenger stands against the ghost, of which only its pace is known until the end.
import type { Challenge, Summary } from "../../generated/protocol";

/** The ghost's times are for each twentieth of the safe cells. */
const MARKS = 20;

type Pace = Challenge["pace_ms"];

/** The share of the safe cells that the ghost had open at `ms`, from 0 to 1. */
export function ghostShare(pace: Pace, ms: number): number {
  const passed = pace.filter((mark) => mark <= ms).length;
  const [from = 0, to] = [pace[passed - 1], pace[passed]];
  return (passed + (to === undefined ? 0 : (ms - from) / (to - from))) / MARKS;
}

/**
 * How much sooner than the ghost someone is who has `share` open at `ms`. It is infinite once they
 * are surely further than it ever came, and undefined while they are near where it ended.
 */
export function leadMs(pace: Pace, share: number, ms: number): number | undefined {
  const marks = share * MARKS;
  if (marks > pace.length) return marks >= pace.length + 1 ? Infinity : undefined;
  const passed = Math.floor(marks);
  const [from = 0, to = from] = [pace[passed - 1], pace[passed]];
  return from + (marks - passed) * (to - from) - ms;
}

export type Verdict = "faster" | "slower" | "level" | "onlyOwn" | "onlyGhost" | "neither";

export type Ending = Pick<Summary, "result" | "ms">;

export function verdictOf(own: Ending, ghost: Ending): Verdict {
  if (own.result !== "won") return ghost.result === "won" ? "onlyGhost" : "neither";
  if (ghost.result !== "won") return "onlyOwn";
  return own.ms < ghost.ms ? "faster" : own.ms > ghost.ms ? "slower" : "level";
}
