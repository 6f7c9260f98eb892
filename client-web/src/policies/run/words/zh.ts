import type { words as en } from "./en";

export const words: typeof en = {
  create: "开始闯关",
  rules:
    "越来越难的无猜棋盘，可以独自玩，也可以和朋友一起。三条命贯穿全程，零失误过关可以补回一条。",
  cleared: (cleared, stages) => `共 ${stages} 关，已过 ${cleared} 关`,
  lastLife: "最后一条命",
  playStage: (stage) => `挑战第 ${stage} 关`,
  newRun: "重新闯关",
  costOfRestart: "放弃这个棋盘会失去一条命。",
  flawless: "零失误，补回一条命。",
  canLeave: "两关之间不计时。以后可以通过这个链接或个人主页回来继续。",
  confirmStartOver: {
    title: "放弃本次闯关？",
    text: "下一次从第 1 关开始。已过的关数仍保留在排行榜上。",
    verb: "从头开始",
  },
  over: "闯关结束",
  complete: "全部通关！",
  total: (stages, time) => `共过 ${stages} 关，用时 ${time}。`,
  unranked: "用过提示或机器人，此后不再排名。",
  untimed: "暂停过，只按关数排名。",
  partColumns: ["玩家", "挖开", "插旗", "踩雷"],
  stageColumns: ["关卡", "失去生命", "用时"],

  leaderboard: { title: "闯关", about: "一次闯关通过的最多关数；关数相同则比较用时。" },
  team: "队伍",
  teamOf: (players) => (players === 1 ? "单人" : `${players} 人`),
  stages: "关数",
  paused: "暂停过",
};
