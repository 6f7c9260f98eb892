// An answer as it is built up on the board, and as it compares with the solution.
import { isOpenable, type Move, type Position, symbolAt } from "../../../board/cells";
import type { Highlight } from "../../../board/model";
import type { Puzzle, PuzzleAnswer } from "../../../generated/protocol";
import { toPosition } from "../../../minesweeper/reason";

type Cell = PuzzleAnswer["safe"][number];

export const NO_MARKS: PuzzleAnswer = { safe: [], mines: [] };

const has = (cells: readonly Cell[], [r, c]: Cell): boolean =>
  cells.some((cell) => cell[0] === r && cell[1] === c);

export function isAsked({ board, area }: Puzzle, at: Position): boolean {
  const { top = 0, left = 0, bottom = at.r, right = at.c } = area ?? {};
  const isInside = at.r >= top && at.r <= bottom && at.c >= left && at.c <= right;
  return isInside && isOpenable(symbolAt(board, at));
}

/** A dig marks a cell as safe, and a flag as a mine. The same move again takes the mark off. */
export function marked(answer: PuzzleAnswer, { op, r, c }: Move): PuzzleAnswer {
  const toggled = (cells: Cell[], isMeant: boolean): Cell[] =>
    isMeant && !has(cells, [r, c]) ? [...cells, [r, c]] : cells.filter((it) => !has([it], [r, c]));
  return {
    safe: toggled(answer.safe, op === "reveal"),
    mines: toggled(answer.mines, op === "flag"),
  };
}

export function shapesOf({ safe, mines }: PuzzleAnswer): Highlight[] {
  return [...shaped("mine", mines), ...shaped("safe", safe)];
}

export function shaped(kind: Highlight["kind"], cells: readonly Cell[]): Highlight[] {
  return cells.map((cell) => ({ ...toPosition(cell), kind }));
}

/** The covered cells of the puzzle's area, the middle one first, as the view goes to the first. */
export function areaShapes(puzzle: Puzzle): Highlight[] {
  if (!puzzle.area) return [];
  const { top, left, bottom, right } = puzzle.area;
  const cells: Highlight[] = [];
  for (let r = top; r <= bottom; r++) {
    for (let c = left; c <= right; c++) cells.push({ r, c, kind: "asked" });
  }
  const offCentre = ({ r, c }: Position): number =>
    Math.hypot(2 * r - top - bottom, 2 * c - left - right);
  return cells.filter((at) => isAsked(puzzle, at)).sort((a, b) => offCentre(a) - offCentre(b));
}

/** The marked cells that nothing proves, and those that are proven to be the other kind. */
export function faultsIn(
  answer: PuzzleAnswer,
  solution: PuzzleAnswer,
): Record<"guessed" | "swapped", Cell[]> {
  const proven = [...solution.safe, ...solution.mines];
  return {
    guessed: [...answer.safe, ...answer.mines].filter((cell) => !has(proven, cell)),
    swapped: [
      ...answer.safe.filter((cell) => has(solution.mines, cell)),
      ...answer.mines.filter((cell) => has(solution.safe, cell)),
    ],
  };
}
