import {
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

/** The cell `distance` steps from `from`, stopping at the board's edge. */
export function walk(cells: Rows, from: Position, step: Position, distance: number): Position {
  const { rows, cols } = sizeOf(cells);
  return {
    r: clamp(from.r + step.r * distance, 0, rows - 1),
    c: clamp(from.c + step.c * distance, 0, cols - 1),
  };
}

/**
 * The next number in reading order that still touches an unflagged covered cell, wrapping round.
 * Where there is none, as behind a wall of mines, the next such covered cell itself.
 */
export function nextFrontier(cells: Rows, from: Position, direction: 1 | -1): Position | null {
  const size = sizeOf(cells);
  const count = size.rows * size.cols;
  const openable = (at: Position): boolean => isOpenable(symbolAt(cells, at));
  const unfinished = (at: Position): boolean =>
    isOpen(symbolAt(cells, at)) && neighbours(size, at).some(openable);
  for (const wanted of [unfinished, openable]) {
    for (let step = 1; step <= count; step++) {
      const at = positionOf(size, (indexOf(size, from) + direction * step + count) % count);
      if (wanted(at)) return at;
    }
  }
  return null;
}
