import type { words as en } from "./en";

export const words: typeof en = {
  run: "闯关",
  runHint: "棋盘越来越难，生命延续到下一关。",
};
