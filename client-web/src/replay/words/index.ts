import { defineWords } from "../../base/words/define";

export const replayWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
