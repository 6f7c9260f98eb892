import { defineWords } from "../../../../base/words/define";

export const turnWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
