import { defineWords } from "../../../base/words/define";

export const challengeWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
