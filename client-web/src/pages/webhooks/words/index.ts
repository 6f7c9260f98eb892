import { defineWords } from "../../../base/words/define";

export const webhookWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
