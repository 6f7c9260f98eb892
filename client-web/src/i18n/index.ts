// Every word that a player reads. To add an area, write `en/AREA.ts` and `zh/AREA.ts` and list
// them in the two `index.ts` files. English gives the type, so a missing translation won't compile.
import { computed } from "@preact/signals";
import { type Language, language } from "../prefs/store";
import { en } from "./en";
import { zh } from "./zh";

export type Catalogue = typeof en;

const catalogues: Record<Language, Catalogue> = { en, zh };

/** The current catalogue: `t.value.common.close`. Texts with a variable part are functions. */
export const t = computed<Catalogue>(() => catalogues[language.value]);
