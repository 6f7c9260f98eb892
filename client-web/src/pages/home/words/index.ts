import { defineWords } from "../../../base/words/define";

export const homeWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
