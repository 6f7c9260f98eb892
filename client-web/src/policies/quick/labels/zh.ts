import type { words as en } from "./en";

export const words: typeof en = {
  title: "快速竞速",
  detail: "随机匹配对手",
};
