import { defineWords } from "../../../base/words/define";

export const huntWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
