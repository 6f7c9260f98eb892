import { defineWords } from "../../../base/words/define";

export const accessWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
