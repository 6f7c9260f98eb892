import { defineWords } from "../../../base/words/define";

export const pairsWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
