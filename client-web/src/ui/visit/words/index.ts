import { defineWords } from "../../../base/words/define";

export const visitWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
