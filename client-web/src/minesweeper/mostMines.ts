import type { FirstClick } from "../generated/protocol";

export interface MineRoom {
  rows: number;
  cols: number;
  noGuess: boolean;
  firstClick: FirstClick;
}

/** The server's limit, for a form to state. A browser test checks that the two agree. */
export function mostMines({ rows, cols, noGuess, firstClick }: MineRoom): number {
  const aroundOpening = rows * cols - Math.min(rows, 3) * Math.min(cols, 3);
  if (noGuess) return Math.min(rows, cols) === 2 ? 0 : Math.floor((aroundOpening * 40) / 100);
  return firstClick === "opening" ? aroundOpening : rows * cols - 1;
}
