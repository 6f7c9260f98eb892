import type { words as en } from "./en";

export const words: typeof en = {
  soloBoard: { title: "单人", about: "每位玩家独自一人、一条命的最佳成绩。" },
  teamsBoard: { title: "团队", about: "每支队伍三条命的最佳用时。" },
  hint: "提示",
  hinted: "用了提示，不计入排名。",
  paused: "暂停过，用时不计入纪录。",
  flagged: "旗数",
  exploded: "踩雷数",
};
