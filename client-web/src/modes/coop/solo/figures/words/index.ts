import { defineWords } from "../../../../../base/words/define";

export const figureWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
