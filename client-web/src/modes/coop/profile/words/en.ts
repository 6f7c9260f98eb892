import { count } from "../../../../base/words/en/count";

export const words = {
  title: "Solo",
  kind: "Boards",
  winRate: "Win rate",
  winsOf: (wins: number, games: number): string =>
    `${wins.toLocaleString("en")} of ${games.toLocaleString("en")} begun`,
  streak: "Wins in a row now",
  rank: (rank: number): string => `Rank ${rank.toLocaleString("en")}`,
  unranked: "Boards of this difficulty have no leaderboards.",
  trend: "Progress",
  range: "Wins to chart",
  latest: (wins: number): string => `Last ${count(wins, "win")}`,
  losses: "Where the losses come from",
  causes: {
    forced_guess: ["Forced guess", "No cell was safe for certain."],
    needless_guess: ["Needless guess", "A safe cell could be found."],
    provable_mine: ["Provable mine", "The numbers showed the mine."],
    abandoned: ["Abandoned", "Left, restarted or helped."],
    unknown: ["Not judged", "Too new, or too hard for the solver."],
  },
  bests: "Personal bests",
};
