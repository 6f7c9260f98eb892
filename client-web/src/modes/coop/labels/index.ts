import { defineWords } from "../../../base/words/define";

export const coopLabels = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
