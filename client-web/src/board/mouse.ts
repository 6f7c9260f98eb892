import { type Position, samePosition } from "./cells";
import type { Gesture, GestureTarget } from "./gestures";

// The bits of `PointerEvent.buttons`.
export const LEFT = 1;
export const RIGHT = 2;
export const MIDDLE = 4;

const DOUBLE_CLICK_MS = 400;

/**
 * Turns mouse buttons into gestures. The right button acts as it goes down, so that a player can
 * flag, slide to a number and add the left button to chord. Everything else acts on release.
 * Both buttons together are a middle click.
 */
export class MouseGestures {
  private buttons = 0;
  /** What the next release does. Null once it is done, so the other button's release is nothing. */
  private armed: Gesture | null = null;
  private lastClick: { at: Position; ms: number } | null = null;

  constructor(private readonly target: GestureTarget) {}

  get held(): boolean {
    return this.buttons !== 0;
  }

  /** Reports the buttons now down and the cell under the pointer, after any change to either. */
  update(buttons: number, at: Position | null, nowMs: number, alt = false): void {
    const pressed = buttons & ~this.buttons;
    const released = this.buttons & ~buttons;
    this.buttons = buttons;

    if (released && this.armed) {
      if (at) this.target.act(this.armed, at);
      this.lastClick = at && this.armed === "click" ? { at, ms: nowMs } : null;
      this.armed = null;
    }
    if (pressed) {
      if (buttons === LEFT) this.armed = alt ? "altClick" : this.leftGesture(at, nowMs);
      else if (buttons !== RIGHT) this.armed = "middleClick";
      else if (at) this.target.act("rightClick", at);
    }
    if (this.armed === "doubleClick" && !samePosition(at, this.lastClick?.at ?? null)) {
      this.armed = "click";
    }
    this.target.press(this.armed && at && { gesture: this.armed, at });
  }

  cancel(): void {
    this.buttons = 0;
    this.armed = null;
    this.target.press(null);
  }

  private leftGesture(at: Position | null, nowMs: number): Gesture {
    const last = this.lastClick;
    const again = last && samePosition(last.at, at) && nowMs - last.ms < DOUBLE_CLICK_MS;
    return again ? "doubleClick" : "click";
  }
}
