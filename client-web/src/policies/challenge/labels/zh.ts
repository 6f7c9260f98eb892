import type { words as en } from "./en";

export const words: typeof en = { name: "影子挑战" };
