import { defineWords } from "../../../../base/words/define";

export const pauseWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
