import type { words } from "../en";

export const stats: typeof words.stats = {
  bbbv: "3BV",
  speed: "3BV/s",
  clicks: "点击",
  efficiency: "效率",
  openings: "空",
  islands: "岛",
  difficulty: "推理难度",
  zini: "ZiNi",
};
