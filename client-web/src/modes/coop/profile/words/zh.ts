import type { words as en } from "./en";

export const words: typeof en = {
  title: "单人",
  kind: "棋盘",
  winRate: "胜率",
  winsOf: (wins, games) => `开局 ${games} 次，胜 ${wins} 次`,
  streak: "当前连胜",
  rank: (rank) => `第 ${rank} 名`,
  unranked: "这种推理难度的棋盘没有排行榜。",
  trend: "走势",
  range: "显示的胜局",
  latest: (wins) => `最近 ${wins} 胜`,
  losses: "输在哪里",
  causes: {
    forced_guess: ["不得不猜", "当时没有确定安全的格子。"],
    needless_guess: ["不必要的猜测", "当时能找到安全的格子。"],
    provable_mine: ["能推出是雷", "数字已经表明那是雷。"],
    abandoned: ["中途放弃", "离开、重开或借助了帮助。"],
    unknown: ["尚未判定", "刚刚结束，或求解器算不出。"],
  },
  bests: "个人最佳",
};
