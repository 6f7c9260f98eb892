import { defineWords } from "../../../base/words/define";

export const pairsLabels = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
