import { defineWords } from "../../../base/words/define";

export const adminWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
