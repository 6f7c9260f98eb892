import { defineWords } from "../../../base/words/define";

export const huntLabels = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
