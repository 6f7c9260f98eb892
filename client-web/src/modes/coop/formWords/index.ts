import { defineWords } from "../../../base/words/define";

export const formWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
