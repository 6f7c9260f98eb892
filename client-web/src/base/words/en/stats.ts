export const stats = {
  bbbv: { name: "3BV" },
  speed: { name: "3BV/s" },
  clicks: { name: "Clicks" },
  efficiency: { name: "Efficiency" },
  openings: { name: "Openings" },
  islands: { name: "Islands" },
  difficulty: { name: "Difficulty" },
  zini: { name: "ZiNi" },
};
