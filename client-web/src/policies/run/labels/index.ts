import { defineWords } from "../../../base/words/define";

export const runLabels = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
