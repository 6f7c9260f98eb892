export const stats = {
  bbbv: {
    name: "3BV",
    meaning:
      "The fewest clicks that clear the board without flags. On an unfinished board, the solved part comes first.",
  },
  speed: { name: "3BV/s", meaning: "Solved 3BV for each second: your speed." },
  clicks: { name: "Clicks", meaning: "Every move, wasted ones included." },
  efficiency: {
    name: "Efficiency",
    meaning: "Solved 3BV for each click. Chords can take it past 100%.",
  },
  openings: { name: "Openings", meaning: "Blank areas that open with one click." },
  islands: { name: "Islands", meaning: "Groups of numbers that touch no opening." },
  zini: { name: "ZiNi", meaning: "An estimate of the fewest clicks with flags and chords." },
};
