import type { words as en } from "./en";

export const words: typeof en = {
  whilePlaying: "对局中显示",
  options: {
    tenths: { label: "十分之一秒", hint: "显示在计时器上。" },
    clicks: { label: "各类点击次数", hint: "挖开、插旗和连开，包括无效操作。" },
    share: { label: "已挖开的比例", hint: "占全部安全格的比例。" },
    pace: { label: "与个人纪录比较", hint: "比你在同类棋盘上的最好一局快（−）或慢（+）多少。" },
    numberKeys: { label: "用数字键切换棋盘", hint: "1 到 3 选择难度，4 到 9 选择推理难度。" },
  },
  otherSettings: "自定义棋盘和其他设置",
  open: "已挖开",
  pace: "快慢",
  noBest: "暂无纪录",

  sitting: "本次游玩",
  games: "局数",
  wins: "胜局",
  played: "总用时",
  best: "最快",
  mean: "胜局平均",
  inAll: (games, wins, time) => `所有棋盘合计：${games} 局，${wins} 胜，用时 ${time}。`,
};
