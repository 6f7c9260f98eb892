import { defineWords } from "../../../base/words/define";

export const runWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
