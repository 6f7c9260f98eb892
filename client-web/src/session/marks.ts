// Flags and question marks, which the page shows before the server has confirmed them.
import { type Move, type Rows, symbolAt, withCells } from "../board/cells";
import type { CellChange } from "../generated/protocol";

const MARKS: Partial<Record<Move["op"], string>> = { flag: "F", question: "?", clear: "." };

export const isCovered = (symbol: string): boolean => Object.values(MARKS).includes(symbol);

/** The board as it will be once the server has taken the player's unanswered marks. */
export function withPendingMarks(board: Rows, pending: readonly Move[]): Rows {
  const marks = pending.flatMap((move): CellChange[] => {
    const mark = MARKS[move.op];
    return mark && isCovered(symbolAt(board, move)) ? [[move.r, move.c, mark]] : [];
  });
  return withCells(board, marks);
}
