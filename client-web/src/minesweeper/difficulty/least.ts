// The smallest board of each difficulty, as the server has it, so that a form can say so at once.

import type { Difficulty } from "../../generated/protocol";

const LEAST: Record<Difficulty, { side: number; mines: number; percent: number }> = {
  easy: { side: 2, mines: 0, percent: 0 },
  medium: { side: 5, mines: 3, percent: 5 },
  hard: { side: 6, mines: 5, percent: 5 },
  evil: { side: 8, mines: 10, percent: 10 },
};

export function leastFor(difficulty: Difficulty, cells: number): { side: number; mines: number } {
  const { side, mines, percent } = LEAST[difficulty];
  return { side, mines: Math.max(mines, Math.floor((cells * percent) / 100)) };
}
