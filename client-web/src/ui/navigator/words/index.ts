import { defineWords } from "../../../base/words/define";

export const navigatorWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
