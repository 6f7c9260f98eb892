import { defineWords } from "../../../base/words/define";

export const layoutWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
