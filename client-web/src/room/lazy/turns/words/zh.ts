import type { words as en } from "./en";

export const words: typeof en = {
  yourTurn: "轮到你了",
  turnOf: (name) => `轮到 ${name}`,
  timedOut: (name) => `${name} 超时了。`,
  left: (name) => `${name} 退出了本局。`,
  secondsLeft: "本回合剩余秒数",
  hurry: (seconds) => `还剩 ${seconds} 秒`,
  score: "比分",
  won: "你赢了！",
  winner: (name) => `${name} 获胜`,
};
