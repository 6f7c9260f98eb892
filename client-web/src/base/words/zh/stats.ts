import type { words } from "../en";

export const stats: typeof words.stats = {
  bbbv: { name: "3BV" },
  speed: { name: "3BV/s" },
  clicks: { name: "点击" },
  efficiency: { name: "效率" },
  openings: { name: "空" },
  islands: { name: "岛" },
  difficulty: { name: "推理难度" },
  zini: { name: "ZiNi" },
};
