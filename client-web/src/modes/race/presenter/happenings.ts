// What is worth telling a hall, from one state of a race to the next.
import type { Progress } from "../../../generated/protocol";
import type { Side } from "../../../room/lazy/teams/sides";

type Standing = Side<Progress>;

export type Happening =
  | { kind: "overtake"; side: Standing; passed: Standing; place: number }
  | { kind: "finish"; side: Standing; place: number }
  | { kind: "mine" | "out"; side: Standing };

/** Further down, places change too often to follow. */
const PLACES_TOLD = 3;

export function happenings(before: Standing[], after: Standing[]): Happening[] {
  const rankBefore = new Map(before.map((side, rank) => [side.seats[0], rank]));
  return after.flatMap((side, rank): Happening[] => {
    const was = rankBefore.get(side.seats[0]) ?? rank;
    const old = before[was];
    if (!old) return [];
    if (side.outcome === "cleared" && old.outcome !== "cleared") {
      // The list may not be in its new order yet.
      const isAhead = ({ outcome, ms = 0 }: Standing): boolean =>
        outcome === "cleared" && ms < (side.ms ?? 0);
      return [{ kind: "finish", side, place: after.filter(isAhead).length + 1 }];
    }
    if (side.lives < old.lives) return [{ kind: side.lives > 0 ? "mine" : "out", side }];
    const passed = before[rank];
    // Out of a tie, as at the start, nobody has been passed.
    const overtook = !side.outcome && rank < was && passed && passed.opened > old.opened;
    return overtook && rank < PLACES_TOLD
      ? [{ kind: "overtake", side, passed, place: rank + 1 }]
      : [];
  });
}
