// One board of a finished game, at any step. The server has worked out every change, so nothing
// here knows the rules.
import { isOpen, type Rows } from "../board/cells";
import type { CellChange, GameRecord, RecordedMove, Seat } from "../generated/protocol";

/** What one player has done so far. */
export interface PlayerSoFar {
  opened: number;
  flags: number;
  mines: number;
  last: RecordedMove;
}

export interface Frame {
  cells: Rows;
  /** Who last changed each cell, by `r * cols + c`. */
  owners: ReadonlyMap<number, Seat>;
  tallies: ReadonlyMap<Seat, PlayerSoFar>;
  /** Safe cells that are open. */
  opened: number;
  lives: number;
}

/** How many of `moves` have been made when the clock reads `ms`. */
export function stepAt(moves: readonly RecordedMove[], ms: number): number {
  let [low, high] = [0, moves.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((moves[middle]?.ms ?? 0) <= ms) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The clock's reading `playedMs` after `fromMs`. A penalty moves it on, but takes no time. */
export function clockAfter(
  moves: readonly RecordedMove[],
  fromMs: number,
  playedMs: number,
): number {
  let toMs = fromMs + playedMs;
  for (const { ms, penalty_ms = 0 } of moves.slice(stepAt(moves, fromMs))) {
    if (ms - penalty_ms > toMs) break;
    toMs += Math.min(penalty_ms, ms - fromMs);
  }
  return toMs;
}

/** The board after `step` moves, with what the end uncovered if it is `over`. */
export function frameAt(record: GameRecord, step: number, over: boolean): Frame {
  const { rows, cols } = record;
  const symbols = new Array<string>(rows * cols).fill(".");
  const owners = new Map<number, Seat>();
  const tallies = new Map<Seat, PlayerSoFar>();
  let lives = record.settings.lives;
  const put = (cells: readonly CellChange[], by?: Seat): void => {
    for (const [r, c, symbol] of cells) {
      symbols[r * cols + c] = symbol;
      if (by !== undefined) owners.set(r * cols + c, by);
    }
  };

  put(record.opening);
  for (const move of record.moves.slice(0, step)) {
    put(move.cells, move.op === "undo" ? undefined : move.by);
    lives = move.lives ?? lives;
    tallies.set(move.by, { opened: 0, flags: 0, mines: 0, last: move });
  }
  for (const [index, seat] of owners) {
    const [symbol = ".", tally] = [symbols[index], tallies.get(seat)];
    if (symbol === ".") owners.delete(index);
    else if (tally && isOpen(symbol)) tally.opened++;
    else if (tally && symbol === "F") tally.flags++;
    else if (tally && symbol === "X") tally.mines++;
  }
  if (over) put(record.ending);

  const row = (_: unknown, r: number): string => symbols.slice(r * cols, (r + 1) * cols).join("");
  const opened = symbols.filter(isOpen).length;
  return { cells: Array.from({ length: rows }, row), owners, tallies, opened, lives };
}

export function hitsMine({ op, cells }: RecordedMove): boolean {
  return op !== "undo" && cells.some(([, , symbol]) => symbol === "X");
}
