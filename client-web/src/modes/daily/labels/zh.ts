import type { words as en } from "./en";

export const words: typeof en = {
  name: "每日挑战",
  way: { title: "每日挑战", detail: "人人同题，只有一次机会" },
};
