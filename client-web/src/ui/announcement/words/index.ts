import { defineWords } from "../../../base/words/define";

export const noticeWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
