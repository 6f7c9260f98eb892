import { count } from "../../../base/words/en/count";

export const words = {
  cleared: (clicks: number): string => `Every safe cell is open, after ${count(clicks, "move")}.`,
  blewUp: (share: string): string =>
    `A mine went off, after ${share} of the clicks that the board needs.`,
  partWay: (share: string): string =>
    `The game ended after ${share} of the clicks that the board needs.`,
  learn: "Learn to play",
  mistakes: "Practise your mistakes",
  figures: "Figures",
  explain: "What these mean",
  stats: {
    estimate: "Est. time",
    ioe: "IOE",
    correctness: "Correctness",
    throughput: "Throughput",
    reveals: "Digs",
    marks: "Flags",
    chords: "Chords",
  },
  meanings: {
    bbbv: "The fewest clicks that clear the board without flags. 31/40 means that 31 were solved.",
    speed: "Solved 3BV for each second: your speed.",
    clicks: "Every move, wasted ones included.",
    efficiency: "Solved 3BV for each click. Chords can take it past 100%.",
    estimate: "How long the whole board takes at this speed.",
    ioe: "Efficiency as a ratio: correctness times throughput.",
    correctness: "The share of clicks that opened something, or first flagged a mine.",
    throughput: "Solved 3BV for each of those useful clicks.",
    reveals: "Clicks that dig one cell.",
    marks: "Clicks that set a flag or question mark, or take one away.",
    chords: "Clicks that dig around a number.",
    openings: "Blank areas that open with one click.",
    islands: "Groups of numbers that touch no opening.",
    zini: "An estimate of the fewest clicks with flags and chords.",
    difficulty: "The hardest logic that the board needs.",
  },
};
