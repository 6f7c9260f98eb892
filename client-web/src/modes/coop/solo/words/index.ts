import { defineWords } from "../../../../base/words/define";

export const soloWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
