import { count } from "../../../base/words/en/count";

export const words = {
  create: "Create a room",
  pace: "Pace",
  rules: {
    turns:
      "Open a mine to claim it and go again. A safe cell passes the turn. Whoever is behind has one bomb.",
    live: "Everyone at once: flag a mine to claim it. A wrong flag or a dug mine costs a point and a short freeze.",
  },
  teamsHint: "Teammates add up their mines.",
  changeTeams: "Change the teams",
  canWin: "Can still win",
  cannotWin: "Can no longer win",
  frozen: "Frozen",
  mistake: "That costs a point, and you are frozen for a moment.",
  claimed: (name: string, place: string): string => `${name} claimed the mine at ${place}.`,
  bomb: "Bomb",
  bombHint: "Opens 5×5 cells and claims their mines. Once, while you are behind.",
  bombSpent: "Your bomb has been used.",
  aim: "Choose the middle of the 5×5 square.",
  aimByTouch: "Tap to aim, and again to drop.",
  bombed: (name: string, mines: number): string =>
    `${name}'s bomb claimed ${count(mines, "mine")}.`,

  chance: (chance: string): string => `${chance} chance of a mine.`,
  wasBest: "No cell was likelier.",
  best: (chance: string): string => `The best chance was ${chance}, at the red diamond.`,
  gaveAway: (proved: number, taken: number): string =>
    `It proved ${count(proved, "mine")}, and rivals took ${taken}.`,
  columns: ["Player", "Mines given away", "Certain mines passed up"],
  turningPoints: "What gave most away",
  turningPoint: (move: number, name: string, mines: number): string =>
    `Move ${move}: ${name} gave away ${count(mines, "mine")}`,
};
