import { defineWords } from "../../../base/words/define";

export const embedWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
