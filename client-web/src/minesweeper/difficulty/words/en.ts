export const words = {
  any: "Any",
  needs: {
    easy: "one number at a time",
    medium: "patterns such as 1-2",
    hard: "a deep step or two",
    evil: "three deep steps or more",
  },
  option: (name: string, needs: string): string => `${name}: ${needs}`,
  deep: "A deep step takes three numbers or more, or counting mines.",
  ranks: "Alone and with one life, it has its own leaderboard.",
  unranked: "Of these, only Hard and Evil Expert boards have leaderboards.",
  tooSmall: (name: string, side: number): string =>
    `“${name}” needs a width and a height of at least ${side}.`,
  tooSparse: (name: string, mines: number): string =>
    `“${name}” needs at least ${mines} mines at this size.`,
};
