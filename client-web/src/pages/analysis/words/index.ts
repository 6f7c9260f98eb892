import { defineWords } from "../../../base/words/define";

export const analysisWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
