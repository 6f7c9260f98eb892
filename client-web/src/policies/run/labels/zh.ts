import type { words as en } from "./en";

export const words: typeof en = {
  name: "闯关",
  detail: "你能走多远？",
  stage: (stage) => `第 ${stage} 关`,
};
