import { defineWords } from "../../../base/words/define";

export const challengeLinkWords = defineWords({
  en: () => import("./en"),
  zh: () => import("./zh"),
});
