// A press that was aimed at one thing must not work whatever has just taken its place.
import type { RoomStore } from "./store";

import "./strayPresses.css";

const DOUBLE_CLICK_MS = 500;
/** How far apart the two taps of a double tap may land, in CSS pixels. */
const DOUBLE_TAP_REACH = 24;
/** Long enough for someone who is tapping fast to notice that the game has ended. */
const SETTLING_MS = 800;

/** Guards a room's page. Returns a function that stops it. */
export function guardAgainstStrayPresses(store: RoomStore): () => void {
  const lifetime = new AbortController();
  dropSecondClicks(lifetime.signal);
  const stopListening = store.listen(({ ev }) => {
    if (ev === "over") settle();
  });
  return () => {
    lifetime.abort();
    stopListening();
  };
}

/** Drops the second half of a double click whose first half made its button go away. */
function dropSecondClicks(signal: AbortSignal): void {
  let first: { button: Element; click: MouseEvent } | undefined;
  let byTouch = false;
  const isSecond = ({ timeStamp, x, y }: MouseEvent): boolean =>
    first !== undefined &&
    !first.button.isConnected &&
    timeStamp - first.click.timeStamp < DOUBLE_CLICK_MS &&
    Math.hypot(x - first.click.x, y - first.click.y) < DOUBLE_TAP_REACH;

  // The board plays from pointer events, and everything else from clicks.
  const onPointerDown = (event: PointerEvent): void => {
    byTouch = event.pointerType !== "mouse";
    if (isSecond(event)) event.stopPropagation();
  };
  const onClick = (click: MouseEvent): void => {
    // Not every phone counts taps in `detail`. A key's click has none.
    if (click.detail > (byTouch ? 0 : 1) && isSecond(click)) {
      click.preventDefault();
      click.stopPropagation();
      return;
    }
    const button = click.target instanceof Element && click.target.closest("button");
    first = button && click.detail > 0 ? { button, click } : undefined;
  };
  addEventListener("pointerdown", onPointerDown, { capture: true, signal });
  addEventListener("click", onClick, { capture: true, signal });
}

let settling: ReturnType<typeof setTimeout> | undefined;

/** For a moment the result's buttons let taps through, by a rule in `strayPresses.css`. */
function settle(): void {
  const { classList } = document.documentElement;
  classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => classList.remove("settling"), SETTLING_MS);
}
