import { defineWords } from "../../../base/words/define";

export const importedWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
