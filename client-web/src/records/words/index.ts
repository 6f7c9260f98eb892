import { defineWords } from "../../base/words/define";

export const recordWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
