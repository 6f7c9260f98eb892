import { defineWords } from "../../../../base/words/define";

export const teamWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
