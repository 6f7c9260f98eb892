import { defineWords } from "../../../base/words/define";

export const trendWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
