import { defineWords } from "../../../base/words/define";

export const tournamentLabels = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
