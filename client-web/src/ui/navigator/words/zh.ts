import type { words as en } from "./en";

export const words: typeof en = {
  goTo: (name) => `转到 ${name}`,
  follow: (name) => `跟随 ${name}`,
};
