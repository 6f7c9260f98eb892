import {
  distance,
  indexOf,
  isOpen,
  isOpenable,
  neighbours,
  type Position,
  positionOf,
  type Rows,
  sizeOf,
  symbolAt,
} from "./cells";
import { clamp } from "./viewport";

/** The cell so many `steps` from `from`, stopping at the board's edge. */
export function walk(cells: Rows, from: Position, step: Position, steps: number): Position {
  const { rows, cols } = sizeOf(cells);
  return {
    r: clamp(from.r + step.r * steps, 0, rows - 1),
    c: clamp(from.c + step.c * steps, 0, cols - 1),
  };
}

/**
 * What there is left to work on: numbers that still touch an unflagged covered cell, or where there
 * is none, as behind a wall of mines, such covered cells themselves.
 */
function kindsOfWork(cells: Rows): ((at: Position) => boolean)[] {
  const openable = (at: Position): boolean => isOpenable(symbolAt(cells, at));
  const unfinished = (at: Position): boolean =>
    isOpen(symbolAt(cells, at)) && neighbours(sizeOf(cells), at).some(openable);
  return [unfinished, openable];
}

/** The next cell to work on in reading order, wrapping round. */
export function nextFrontier(cells: Rows, from: Position, direction: 1 | -1): Position | null {
  const size = sizeOf(cells);
  const count = size.rows * size.cols;
  for (const wanted of kindsOfWork(cells)) {
    for (let step = 1; step <= count; step++) {
      const at = positionOf(size, (indexOf(size, from) + direction * step + count) % count);
      if (wanted(at)) return at;
    }
  }
  return null;
}

export function nearestFrontier(cells: Rows, from: Position): Position | null {
  const size = sizeOf(cells);
  const all = Array.from({ length: size.rows * size.cols }, (_, index) => positionOf(size, index));
  all.sort((a, b) => distance(a, from) - distance(b, from));
  return kindsOfWork(cells).reduce<Position | null>(
    (at, wanted) => at ?? all.find(wanted) ?? null,
    null,
  );
}
