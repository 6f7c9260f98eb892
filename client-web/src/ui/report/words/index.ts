import { defineWords } from "../../../base/words/define";

export const reportWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
