import { defineWords } from "../../../base/words/define";

export const quickLabels = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
