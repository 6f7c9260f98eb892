import { defineWords } from "../../../base/words/define";

export const helpWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
