// Every word that a player reads. To add an area, write `en/AREA.ts` and `zh/AREA.ts` and list
// them in the two `index.ts` files. English gives the type, so a missing translation won't compile.
import { computed, signal } from "@preact/signals";
import { en } from "./en";
import { zh } from "./zh";

export type Language = "en" | "zh";
export type Catalogue = typeof en;

const catalogues: Record<Language, Catalogue> = { en, zh };

/** The first of the browser's languages that we speak. */
export function pickLanguage(tags: readonly string[]): Language {
  const primary = tags.map((tag) => tag.toLowerCase().split("-")[0]);
  return primary.find((tag) => tag === "en" || tag === "zh") ?? "en";
}

export const languageChoice = signal<Language | "auto">("auto");

export const language = computed<Language>(() => {
  const choice = languageChoice.value;
  return choice === "auto" ? pickLanguage(globalThis.navigator?.languages ?? []) : choice;
});

/** The current catalogue: `t.value.common.close`. Texts with a variable part are functions. */
export const t = computed<Catalogue>(() => catalogues[language.value]);
