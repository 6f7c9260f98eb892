import { defineWords } from "../../../base/words/define";

export const listedWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
