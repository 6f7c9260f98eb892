// The cells that the solver names, as positions and in words.

import { t } from "../base/words";
import type { Position } from "../board/cells";
import { placeOf } from "../board/turned";

export const toPosition = ([r, c]: [number, number]): Position => ({ r, c });

export function placeInWords(at: Position): string {
  return placeOf(t.value.board, at);
}
