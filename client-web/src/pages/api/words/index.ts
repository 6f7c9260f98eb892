import { defineWords } from "../../../base/words/define";

export const apiWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
