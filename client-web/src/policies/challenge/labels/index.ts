import { defineWords } from "../../../base/words/define";

export const challengeLabels = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
