// A board whose mines are known, on its way into a room.
import { around, distance, indexOf, positionOf } from "../board/cells";
import type { GameRecord, ImportedBoard } from "../generated/protocol";
import { hitsMine } from "./track";

type Cell = [r: number, c: number];

export type KnownBoard = ImportedBoard & { start?: Cell };

/** Null if the game has no layout that may be played again. It starts where that game did. */
export function boardOf(record: GameRecord): KnownBoard | null {
  const { rows, cols, mines, layout, moves, no_export } = record;
  if (!layout || no_export === "secret") return null;
  const first = moves.find(({ op, cells }) => op === "reveal" && cells.length > 0);
  const opened: Cell | undefined = first && !hitsMine(first) ? [first.r, first.c] : undefined;
  return { rows, cols, mines, layout, start: record.start ?? opened };
}

/** Of the safe cells with the fewest mines around them, the one nearest to the middle. */
export function safeStart(board: ImportedBoard): Cell {
  const danger = new Array<number>(board.rows * board.cols).fill(0);
  for (const [r, c] of board.layout) {
    for (const near of around(board, { r, c }, 1)) {
      const index = indexOf(board, near);
      danger[index] = near.r === r && near.c === c ? Infinity : (danger[index] ?? 0) + 1;
    }
  }
  const least = Math.min(...danger);
  const middle = { r: (board.rows - 1) / 2, c: (board.cols - 1) / 2 };
  const { r, c } = danger
    .flatMap((mines, index) => (mines === least ? [positionOf(board, index)] : []))
    .reduce((best, at) => (distance(at, middle) < distance(best, middle) ? at : best));
  return [r, c];
}
