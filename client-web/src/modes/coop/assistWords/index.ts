import { defineWords } from "../../../base/words/define";

export const assistWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
