import { defineWords } from "../../../../base/words/define";

export const soloRecordWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
