import { defineWords } from "../../../../base/words/define";

export const overviewWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
