import { defineWords } from "../../../base/words/define";

export const quickWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
