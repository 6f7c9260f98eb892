import { defineWords } from "../../../../base/words/define";

export const historyWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
