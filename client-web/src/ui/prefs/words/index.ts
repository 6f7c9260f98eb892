import { defineWords } from "../../../base/words/define";

export const prefsWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
