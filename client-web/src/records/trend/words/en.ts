import { count } from "../../../base/words/en/count";

export const words = {
  average: (games: number, figure: string): string => `Average of ${games}: ${figure}`,
  best: (figure: string): string => `Best: ${figure}`,
  chartOf: (figure: string, wins: number): string => `${figure} over ${count(wins, "win")}`,
};
