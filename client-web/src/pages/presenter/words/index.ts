import { defineWords } from "../../../base/words/define";

export const presenterWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
