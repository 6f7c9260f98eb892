import { defineWords } from "../../../base/words/define";

export const difficultyWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
