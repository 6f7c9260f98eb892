import { effect } from "@preact/signals";
import { theme } from "./store";

export { type Language, language, motion, prefs, type Theme, theme } from "./store";

/** Keeps `data-theme` on `<html>` current. Call it once, before the first render. */
export function applyTheme(): void {
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
}
