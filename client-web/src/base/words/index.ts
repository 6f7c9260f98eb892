import { defineWords } from "./define";

/**
 * The words that shared code uses, as in `t.value.common.close`. Texts with a variable part are
 * functions.
 */
export const t = defineWords({ en: () => import("./en"), zh: () => import("./zh") });

export type SharedWords = typeof t.value;
