import { defineWords } from "../../../base/words/define";

export const joinWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
