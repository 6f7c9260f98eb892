import type { words as en } from "./en";

export const words: typeof en = {
  name: "翻牌配对",
  detail: "记忆游戏",
  size: (rows, cols) => `${cols}×${rows} 张牌`,
  deal: "发牌",
};
