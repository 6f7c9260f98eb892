import { defineWords } from "../../../base/words/define";

export const learnWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
