export const stats = {
  bbbv: "3BV",
  speed: "3BV/s",
  clicks: "Clicks",
  efficiency: "Efficiency",
  openings: "Openings",
  islands: "Islands",
  difficulty: "Difficulty",
  zini: "ZiNi",
};
