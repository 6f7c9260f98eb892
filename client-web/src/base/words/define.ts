// Translation. Each part of the client defines a catalogue of its own words, and the browser
// fetches only the catalogues of the code that it has loaded, in the one language that it shows.

import { signal } from "@preact/signals";
import { type Language, language } from "../prefs";

type Loader<Words> = () => Promise<{ words: Words }>;

export interface Catalogue<Words> {
  /**
   * The words in the language on show. A component that reads them follows a change of language.
   */
  readonly value: Words;
}

/** The language on show. It follows the preference once that language's words have arrived. */
export const shownLanguage = signal<Language>(language.peek());

const catalogues: {
  loaders: Record<Language, Loader<unknown>>;
  loaded: Partial<Record<Language, unknown>>;
}[] = [];

/** Call it at the top level of a module. The words can be read after the next `loadWords`. */
export function defineWords<Words>(loaders: Record<Language, Loader<Words>>): Catalogue<Words> {
  const loaded: Partial<Record<Language, Words>> = {};
  catalogues.push({ loaders, loaded });
  return {
    get value() {
      const words = loaded[shownLanguage.value];
      if (!words) throw new Error("a catalogue was read before loadWords() had fetched it");
      return words;
    },
  };
}

/**
 * Fetches every catalogue defined so far in the preferred language, and then shows that language.
 */
export async function loadWords(): Promise<void> {
  const wanted = language.peek();
  const missing = catalogues.filter(({ loaded }) => !loaded[wanted]);
  if (missing.length === 0) {
    shownLanguage.value = wanted;
    return;
  }
  await Promise.all(
    missing.map(async ({ loaders, loaded }) => {
      loaded[wanted] = (await loaders[wanted]()).words;
    }),
  );
  // Meanwhile more code may have loaded, or the preference may have changed again.
  return loadWords();
}
