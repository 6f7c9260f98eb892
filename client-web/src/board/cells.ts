import type { CellChange } from "../generated/protocol";

/**
 * A board as the wire has it: a string a row, and one of `.012345678F?X*W` a cell. A page may also
 * give `C` for a mine that a player has claimed, and `R` or `B` if that was for the red or blue team.
 */
export type Rows = readonly string[];

/** A cell's row and column. Pointers use fractions: `0.5, 0.5` is the first cell's centre. */
export interface Position {
  readonly r: number;
  readonly c: number;
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export type MoveOp = "reveal" | "chord" | "flag" | "question" | "clear" | "bomb";

export interface Move extends Position {
  readonly op: MoveOp;
  /** It will change nothing, and is sent only to be counted as a click. */
  readonly wasted?: true;
}

export function sizeOf(cells: Rows): Size {
  return { rows: cells.length, cols: cells[0]?.length ?? 0 };
}

/** The symbol at a position, or "" off the board. */
export function symbolAt(cells: Rows, { r, c }: Position): string {
  return cells[r]?.[c] ?? "";
}

export function indexOf(size: Size, { r, c }: Position): number {
  return r * size.cols + c;
}

export function positionOf(size: Size, index: number): Position {
  return { r: Math.floor(index / size.cols), c: index % size.cols };
}

export function contains(size: Size, { r, c }: Position): boolean {
  return r >= 0 && c >= 0 && r < size.rows && c < size.cols;
}

export function samePosition(a: Position | null, b: Position | null): boolean {
  return a?.r === b?.r && a?.c === b?.c;
}

export function distance(a: Position, b: Position): number {
  return Math.sqrt((a.r - b.r) ** 2 + (a.c - b.c) ** 2);
}

/** The cells at most `reach` rows and columns from `at`, itself included, in reading order. */
export function around(size: Size, at: Position, reach: number): Position[] {
  const found: Position[] = [];
  for (let r = Math.max(at.r - reach, 0); r <= at.r + reach && r < size.rows; r++) {
    for (let c = Math.max(at.c - reach, 0); c <= at.c + reach && c < size.cols; c++) {
      found.push({ r, c });
    }
  }
  return found;
}

export function neighbours(size: Size, at: Position): Position[] {
  return around(size, at, 1).filter((near) => !samePosition(near, at));
}

export function isOpen(symbol: string): boolean {
  return symbol >= "0" && symbol <= "8";
}

/** Whether a reveal would open the cell: it is covered and has no flag. */
export function isOpenable(symbol: string): boolean {
  return symbol === "." || symbol === "?";
}

/** A copy of the board with these cells changed. Rows that are untouched stay the same strings. */
export function withCells(board: Rows, cells: readonly CellChange[]): Rows {
  if (cells.length === 0) return board;
  const changed: string[][] = [];
  for (const [r, c, symbol] of cells) {
    changed[r] ??= [...(board[r] ?? "")];
    changed[r][c] = symbol;
  }
  return board.map((row, r) => changed[r]?.join("") ?? row);
}
