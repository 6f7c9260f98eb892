import { defineWords } from "../../../base/words/define";

export const reviewWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
