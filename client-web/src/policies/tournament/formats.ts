// The formats that a host can pick, as the cuts of their rounds.

export const FORMATS = ["three", "five", "heats", "knockout"] as const;
export type Format = (typeof FORMATS)[number];

/** How many go on after each round, for this many racers or teams. Null is all of them. */
export function cutsOf(format: Format, entrants: number): (number | null)[] {
  switch (format) {
    case "three":
      return [null, null, null];
    case "five":
      return [null, null, null, null, null];
    case "heats":
      // A final of eight at most fits on one screen.
      return [null, entrants > 2 ? Math.min(8, Math.max(2, Math.round(entrants / 4))) : null, null];
    case "knockout": {
      const cuts: number[] = [];
      // Large fields are halved, so that even a hundred are done in nine rounds.
      for (let left = entrants; left > 2; cuts.push(left)) {
        left = left > 8 ? Math.ceil(left / 2) : left - (left > 5 ? 2 : 1);
      }
      return [...cuts, null];
    }
  }
}
