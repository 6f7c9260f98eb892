import { defineWords } from "../../../base/words/define";

export const dailyLabels = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
