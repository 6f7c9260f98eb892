// What the browser says about the device, as signals. Outside a browser they keep their defaults.
import { type ReadonlySignal, signal } from "@preact/signals";

function mediaQuery(query: string): ReadonlySignal<boolean> {
  const list = globalThis.matchMedia?.(query);
  const matches = signal(list?.matches ?? false);
  list?.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const prefersDark = mediaQuery("(prefers-color-scheme: dark)");
export const prefersReducedMotion = mediaQuery("(prefers-reduced-motion: reduce)");

/** Whether the main pointer is a finger. */
export const coarsePointer = mediaQuery("(pointer: coarse)");
export const portrait = mediaQuery("(orientation: portrait)");

/** Device pixels to a CSS pixel. It changes with the browser's zoom, and between monitors. */
export const pixelRatio = signal(1);

function watchPixelRatio(): void {
  pixelRatio.value = globalThis.devicePixelRatio ?? 1;
  globalThis
    .matchMedia?.(`(resolution: ${pixelRatio.value}dppx)`)
    .addEventListener("change", watchPixelRatio, { once: true });
}
watchPixelRatio();

/** Whether the last thing that the player pressed was a key, rather than a button or the screen. */
export const usingKeyboard = signal(false);
/** Whether it was the screen, with a finger or a pen. */
export const usingTouch = signal(false);

for (const type of ["keydown", "pointerdown"]) {
  const note = (event: Event): void => {
    usingKeyboard.value = type === "keydown";
    usingTouch.value = "pointerType" in event && event.pointerType !== "mouse";
  };
  globalThis.addEventListener?.(type, note, true);
}
