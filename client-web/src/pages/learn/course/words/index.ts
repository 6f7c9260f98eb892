import { defineWords } from "../../../../base/words/define";

export const lessonWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
