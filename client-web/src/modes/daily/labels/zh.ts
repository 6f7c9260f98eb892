import type { words as en } from "./en";

export const words: typeof en = {
  name: "每日挑战",
  card: { title: "今日挑战", detail: "所有人同一个棋盘，只有一次机会" },
};
