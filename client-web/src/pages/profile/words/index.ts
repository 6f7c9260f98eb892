import { defineWords } from "../../../base/words/define";

export const profileWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
