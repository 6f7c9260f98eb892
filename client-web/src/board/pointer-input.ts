import { signal } from "@preact/signals";
import { wakeSound } from "../sound";
import type { BoardController } from "./controller";
import { LEFT, MIDDLE, MouseGestures, RIGHT } from "./mouse";
import { TouchGestures } from "./touch";
import { clamp, type Point } from "./viewport";

const HAPTIC_MS = 20;
/** Firefox counts a wheel's travel in lines. */
const WHEEL_LINE = 32;

/** Whether a finger has used a board, on a device whose main pointer may be a mouse. */
export const touched = signal(false);

/** Feeds the browser's pointer and wheel events to the board. Returns how to drop a held gesture. */
export function listenToPointers(board: BoardController): () => void {
  const { stage, surface, state } = board;
  const options = { signal: board.lifetime, passive: false };
  const mouse = new MouseGestures(board);
  const touch = new TouchGestures({
    press: (press) => board.press(press),
    act: (gesture, at) => board.act(gesture, at),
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
    stage.addEventListener(type, listener, options);
  }

  function pointOf(event: MouseEvent): Point {
    const { left, top } = stage.getBoundingClientRect();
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
    stage.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") {
      mouse.cancel();
      board.hover(point);
      updateMouse(event);
    } else {
      // The first finger of a touch: any that we still hold lost their release.
      if (event.isPrimary) touch.cancel();
      touch.down(event.pointerId, point, !surface.stopGliding());
      const { viewport } = surface;
      if (viewport.cellAt(point)) board.options.onPointer?.(viewport.positionAt(point));
    }
  });

  on("pointermove", (event) => {
    if (event.pointerType !== "mouse") {
      touch.move(event.pointerId, pointOf(event), event.timeStamp);
      return;
    }
    board.hover(pointOf(event));
    if (!mouse.held) return;
    // A second button arrives as a move. No button at all means that we missed the release.
    if (event.buttons === 0) mouse.cancel();
    else updateMouse(event);
  });

  on("pointerup", (event) => {
    if (event.pointerType !== "mouse") {
      touch.up(event.pointerId, event.timeStamp);
      touched.value = true;
    } else if (mouse.held) {
      board.hover(pointOf(event));
      updateMouse(event);
    }
    wakeSound();
  });

  on("pointercancel", cancel);
  on("pointerleave", (event) => {
    if (event.pointerType === "mouse") board.hover(null);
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

  const within = (event: Event): boolean => event.composedPath().includes(stage);
  for (const type of ["pointerdown", "keydown"]) {
    const notePress = (event: Event): void => {
      pressBeganHere = within(event);
    };
    addEventListener(type, notePress, { ...options, capture: true });
  }
  const refuseMenu = (event: Event): void => {
    if (!pressBeganHere && !within(event)) return;
    event.preventDefault();
    touch.longPress();
  };
  addEventListener("contextmenu", refuseMenu, options);
  addEventListener("blur", cancel, options);
  document.addEventListener("visibilitychange", cancel, options);
  return cancel;
}
