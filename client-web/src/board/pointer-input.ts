import { signal } from "@preact/signals";
import { prefs } from "../base/prefs";
import { wakeSound } from "../base/sound";
import type { BoardController } from "./controller";
import { LEFT, MIDDLE, MouseGestures, RIGHT } from "./mouse";
import { TouchGestures } from "./touch";
import { clamp, type Point } from "./viewport";

const HAPTIC_MS = 20;
/** Firefox counts a wheel's travel in lines. */
const WHEEL_LINE = 32;

/** Whether a finger has used a board, on a device whose main pointer may be a mouse. */
export const touched = signal(false);

/**
 * Feeds the browser's pointer and wheel events to the board. Returns a function that cancels a held
 * gesture.
 */
export function listenToPointers(board: BoardController): () => void {
  const { container, surface, state } = board;
  const options = { signal: board.lifetime, passive: false };
  const mouse = new MouseGestures(board);
  const touch = new TouchGestures({
    press: (press) => board.press(press),
    moveOf: (gesture, at) => board.moveOf(gesture, at),
    act: (gesture, at) => board.act(gesture, at),
    holdMs: () => prefs.holdMs.value,
    cellAt: (point) => surface.viewport.cellAt(point),
    panBy: (dx, dy) => surface.panBy(dx, dy),
    zoomBy: (factor, anchor) => surface.zoomBy(factor, anchor),
    fling: (velocity) => surface.fling(velocity),
    vibrate: () => navigator.vibrate?.(HAPTIC_MS),
  });
  /** Windows opens the menu where the button comes up, which may be off the board by then. */
  let pressBeganHere = false;

  function on<K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void {
    container.addEventListener(type, listener, options);
  }

  function pointOf(event: MouseEvent): Point {
    const { left, top } = container.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  function updateMouse(event: PointerEvent): void {
    let buttons = event.buttons & (LEFT | RIGHT | MIDDLE);
    // Control and click is a Mac's right button.
    if (event.ctrlKey && buttons === LEFT && !mouse.held) {
      mouse.update(RIGHT, state.hover, event.timeStamp);
      buttons = 0;
    }
    mouse.update(buttons, state.hover, event.timeStamp, event.altKey);
  }

  function cancel(): void {
    mouse.cancel();
    touch.cancel();
  }

  on("pointerdown", (event) => {
    const point = pointOf(event);
    state.byKeyboard = false;
    container.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") {
      mouse.cancel();
      board.hover(point);
      updateMouse(event);
    } else {
      touch.down(
        event.pointerId,
        point,
        event.timeStamp,
        surface.stopGliding() ? "moving" : "board",
      );
      const { viewport } = surface;
      if (viewport.cellAt(point)) board.options.onPointer?.(viewport.positionAt(point));
    }
  });

  on("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    board.hover(pointOf(event));
    if (!mouse.held) return;
    // A second button arrives as a move. No button at all means that we missed the release.
    if (event.buttons === 0) mouse.cancel();
    else updateMouse(event);
  });

  on("pointerup", (event) => {
    if (event.pointerType !== "mouse") {
      touched.value = true;
    } else if (mouse.held) {
      board.hover(pointOf(event));
      updateMouse(event);
    }
    wakeSound();
  });

  // Fingers are followed all over the page, since one of a pinch's may land beside the board.
  const within = (event: Event): boolean => event.composedPath().includes(container);
  function onFinger(
    type: `pointer${"down" | "move" | "up"}`,
    act: (event: PointerEvent) => void,
  ): void {
    const listener = (event: PointerEvent): unknown => event.pointerType !== "mouse" && act(event);
    addEventListener(type, listener, { ...options, capture: true });
  }
  onFinger("pointerdown", (event) => {
    // This is the first finger, so we must have missed the release of any that we still track.
    if (event.isPrimary) touch.cancel();
    if (!within(event)) touch.down(event.pointerId, pointOf(event), event.timeStamp, "outside");
  });
  onFinger("pointermove", (event) => touch.move(event.pointerId, pointOf(event), event.timeStamp));
  onFinger("pointerup", (event) => touch.up(event.pointerId, event.timeStamp));

  addEventListener("pointercancel", cancel, { ...options, capture: true });
  on("pointerleave", (event) => {
    // WebKit also says this when a click ends, with the mouse still on the board.
    const isOver = container.contains(document.elementFromPoint(event.x, event.y));
    if (event.pointerType === "mouse" && !isOver) board.hover(null);
  });

  // The middle button would start scrolling or paste, and iOS would show its magnifier.
  for (const type of ["mousedown", "mouseup", "auxclick"] as const) {
    on(type, (event) => event.button === 1 && event.preventDefault());
  }
  on("touchstart", (event) => event.cancelable && event.preventDefault());

  on("wheel", (event) => {
    const zooming = event.ctrlKey || event.metaKey;
    if (!zooming && !surface.viewport.overflows) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    const point = pointOf(event);
    if (zooming) surface.zoomBy(Math.exp(clamp(-dy, -20, 20) / 100), point);
    else if (event.shiftKey) surface.panBy(-dx - dy, 0);
    else surface.panBy(-dx, -dy);
    board.hover(point);
  });

  for (const type of ["pointerdown", "keydown"]) {
    const notePress = (event: Event): void => {
      pressBeganHere = within(event);
    };
    addEventListener(type, notePress, { ...options, capture: true });
  }
  const refuseMenu = (event: Event): void => {
    if (pressBeganHere || within(event)) event.preventDefault();
  };
  addEventListener("contextmenu", refuseMenu, options);
  addEventListener("blur", cancel, options);
  document.addEventListener("visibilitychange", cancel, options);
  return cancel;
}
