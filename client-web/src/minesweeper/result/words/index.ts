import { defineWords } from "../../../base/words/define";

export const resultWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
