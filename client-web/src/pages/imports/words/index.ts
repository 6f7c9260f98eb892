import { defineWords } from "../../../base/words/define";

export const importWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
