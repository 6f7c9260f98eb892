import type { Rows } from "../board/cells";
import type { Game } from "../session/game";

export function minesLeft(mines: number, board: Rows): number {
  return mines - (board.join("").match(/[FWX]/g)?.length ?? 0);
}

export function safeCells({ rows, cols, mines }: Game): number {
  return rows * cols - mines;
}
