import { defineWords } from "../../../base/words/define";

export const clubWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
