// How a game in progress compares with a finished one. It goes by cells opened, as 3BV is a secret.

import { isOpen } from "../../../../board/cells";
import type { GameRecord } from "../../../../generated/protocol";

/** When a game had its first cell open, its second, and so on. */
export type Splits = readonly number[];

export function splitsOf({ moves }: Pick<GameRecord, "moves">): Splits {
  return moves.flatMap(({ ms, cells }) => cells.filter((cell) => isOpen(cell[2])).map(() => ms));
}

/**
 * How many milliseconds a game is behind `best`, which is negative while it is ahead. It has had
 * `opened` cells open since `sinceMs`. A pause costs nothing until `best` opens its next cell.
 */
export function msBehind(best: Splits, opened: number, sinceMs: number, nowMs: number): number {
  const [reached, next] = [best[opened - 1] ?? 0, best[opened]];
  return Math.max(sinceMs - reached, next === undefined ? -Infinity : nowMs - next);
}
