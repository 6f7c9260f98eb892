import { defineWords } from "../../../base/words/define";

export const dailyWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
