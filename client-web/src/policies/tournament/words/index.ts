import { defineWords } from "../../../base/words/define";

export const tournamentWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
