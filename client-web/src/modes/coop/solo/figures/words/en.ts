import { count } from "../../../../../base/words/en/count";

export const words = {
  whilePlaying: "Show during play",
  options: {
    tenths: { label: "Tenths of a second", hint: "On the clock." },
    clicks: { label: "Clicks by kind", hint: "Digs, flags and chords, wasted ones included." },
    share: { label: "The share that is open", hint: "Of the cells that hide no mine." },
    pace: {
      label: "Pace against your best",
      hint: "How far ahead (−) or behind (+) you are of your best game on this kind of board.",
    },
    numberKeys: {
      label: "Number keys change the board",
      hint: "1 to 3 choose the level, and 4 to 9 the difficulty.",
    },
  },
  otherSettings: "Custom board and other settings",
  open: "Open",
  pace: "Pace",
  noBest: "no best yet",

  sitting: "This sitting",
  games: "Games",
  wins: "Wins",
  played: "Played",
  best: "Best",
  mean: "Mean win",
  inAll: (games: number, wins: number, time: string): string =>
    `On all boards: ${count(games, "game")}, ${count(wins, "win")}, ${time}.`,
};
