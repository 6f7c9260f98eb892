// A board whose mines are known, from a replay or a file, to be played in a new room.
import {
  around,
  distance,
  indexOf,
  type Position,
  positionOf,
  type Rows,
  symbolAt,
} from "../../board/cells";
import type { GameRecord, ImportedBoard } from "../../generated/protocol";
import { hitsMine } from "../../replay/frames";

type Cell = [r: number, c: number];

/** Null if the game has no layout that may be played again. It starts where that game did. */
export function boardOf(record: GameRecord): ImportedBoard | null {
  const { rows, cols, mines, layout, moves, no_export } = record;
  if (!layout || no_export === "secret") return null;
  const first = moves.find(({ op, cells }) => op === "reveal" && cells.length > 0);
  const opened: Cell | undefined = first && !hitsMine(first) ? [first.r, first.c] : undefined;
  return { rows, cols, mines, layout, start: record.start ?? opened };
}

/** The board with every mine and number showing. */
export function cellsOf(board: ImportedBoard): Rows {
  const counts = new Array<number>(board.rows * board.cols).fill(0);
  for (const [r, c] of board.layout) {
    for (const near of around(board, { r, c }, 1)) {
      const index = indexOf(board, near);
      counts[index] = near.r === r && near.c === c ? Infinity : (counts[index] ?? 0) + 1;
    }
  }
  const symbols = counts.map((count) => (count === Infinity ? "*" : count)).join("");
  return Array.from({ length: board.rows }, (_, r) =>
    symbols.slice(r * board.cols, (r + 1) * board.cols),
  );
}

function clearsAll(board: ImportedBoard, cells: Rows, start: Position): boolean {
  const opened = new Set([indexOf(board, start)]);
  for (const index of opened) {
    const at = positionOf(board, index);
    if (symbolAt(cells, at) !== "0") continue;
    for (const near of around(board, at, 1)) opened.add(indexOf(board, near));
  }
  return opened.size === board.rows * board.cols - board.layout.length;
}

/**
 * The board's own start, or else, of the safe cells with the fewest mines around them, the one
 * nearest to the middle. A start that would clear the whole board is never chosen, so there may be none.
 */
export function safeStart(board: ImportedBoard): Cell | undefined {
  const cells = cellsOf(board);
  const [r, c] = board.start ?? [];
  if (r !== undefined && c !== undefined && !clearsAll(board, cells, { r, c })) return [r, c];
  const middle = { r: (board.rows - 1) / 2, c: (board.cols - 1) / 2 };
  const symbols = [...cells.join("")];
  for (const number of "012345678") {
    const [nearest] = symbols
      .flatMap((symbol, index) => (symbol === number ? [positionOf(board, index)] : []))
      .sort((a, b) => distance(a, middle) - distance(b, middle));
    // If one cell clears the board, so does every other with the same number.
    if (nearest && !clearsAll(board, cells, nearest)) return [nearest.r, nearest.c];
  }
  return undefined;
}
