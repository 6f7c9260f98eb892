import { defineWords } from "../../../base/words/define";

export const chainWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
