import { computed, effect, type Signal, signal } from "@preact/signals";
import { prefersDark, prefersReducedMotion } from "./device";
import { isKeyBindings, type KeyBindings } from "./keys";

export const THEMES = ["system", "light", "dark", "classic", "contrast"] as const;
export const LANGUAGES = ["auto", "en", "zh"] as const;
/** In CSS pixels. "auto" fits the board to its box. */
export const CELL_SIZES = ["auto", 16, 20, 24, 28, 32, 40, 48, 64] as const;
/** How long a finger rests on a cell before it is holding it. */
export const HOLD_LENGTHS_MS: readonly number[] = [200, 300, 450, 700, 1000];

export type Theme = Exclude<(typeof THEMES)[number], "system">;
export type Language = Exclude<(typeof LANGUAGES)[number], "auto">;

const STORAGE_PREFIX = "minefield.prefs.";
const reloaders = new Map<string, () => void>();

/** A signal kept in local storage. Missing or invalid stored values give `fallback`. */
function stored<T>(name: string, fallback: T, isValid: (value: unknown) => boolean): Signal<T> {
  const key = STORAGE_PREFIX + name;
  const read = (): T => {
    try {
      const value: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
      return isValid(value) ? (value as T) : fallback;
    } catch {
      return fallback;
    }
  };
  const pref = signal(read());
  pref.subscribe((value) => {
    // Defaults stay unwritten until chosen, so a later release can change them.
    if (JSON.stringify(value) === JSON.stringify(read())) return;
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Storage is blocked or full: the choice lasts as long as the page.
    }
  });
  reloaders.set(key, () => {
    pref.value = read();
  });
  return pref;
}

/** The first option is the default. */
function choice<T>(name: string, options: readonly T[]): Signal<T> {
  return stored(name, options[0] as T, (value) => options.includes(value as T));
}

function toggle(name: string, fallback: boolean): Signal<boolean> {
  return stored(name, fallback, (value) => typeof value === "boolean");
}

/** The player's preferences. Assign to a signal's `value` to change and save one. */
export const prefs = {
  theme: choice("theme", THEMES),
  language: choice("language", LANGUAGES),
  cellSize: choice("cellSize", CELL_SIZES),
  sound: toggle("sound", true),
  animations: toggle("animations", true),
  questionMarks: toggle("questionMarks", false),
  chordOnClick: toggle("chordOnClick", true),
  chordOnDoubleClick: toggle("chordOnDoubleClick", true),
  recordPointer: toggle("recordPointer", true),
  transpose: toggle("transpose", true),
  /** What a tap does to a covered cell: flag it, or dig. */
  flagMode: toggle("flagMode", false),
  holdMs: stored<number>("holdMs", 300, (value) => HOLD_LENGTHS_MS.includes(value as number)),
  keys: stored<KeyBindings>("keys", {}, isKeyBindings),
};

// A change in one tab reaches the others.
globalThis.addEventListener?.("storage", (event) => reloaders.get(event.key ?? "")?.());

/** The theme in force, with "system" resolved. */
export const theme = computed<Theme>(() => {
  if (prefs.theme.value !== "system") return prefs.theme.value;
  return prefersDark.value ? "dark" : "light";
});

/** The language in force, with "auto" resolved to the first of the browser's that we have. */
export const language = computed<Language>(() => {
  if (prefs.language.value !== "auto") return prefs.language.value;
  const known = globalThis.navigator?.languages?.find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh" : "en";
});

/** Whether things may move: both the player and their system allow it. */
export const motion = computed(() => prefs.animations.value && !prefersReducedMotion.value);

/** Keeps `data-theme` and `data-still` on `<html>` current. Call it once, before the first render. */
export function applyTheme(): void {
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
    document.documentElement.toggleAttribute("data-still", !motion.value);
  });
}
