import { defineWords } from "../../../base/words/define";

export const coopWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
