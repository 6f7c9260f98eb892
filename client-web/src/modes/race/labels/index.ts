import { defineWords } from "../../../base/words/define";

export const raceLabels = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
