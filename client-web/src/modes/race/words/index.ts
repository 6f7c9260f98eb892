import { defineWords } from "../../../base/words/define";

export const raceWords = defineWords({ en: () => import("./en"), zh: () => import("./zh") });
