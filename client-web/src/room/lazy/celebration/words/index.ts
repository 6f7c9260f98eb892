import { defineWords } from "../../../../base/words/define";

export const celebrationWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
