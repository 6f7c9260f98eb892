import { defineWords } from "../../../../base/words/define";

export const hostWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
