import { type Position, samePosition } from "./cells";
import { type Click, type Gesture, type GestureTarget, playClick, repeats } from "./gestures";

// The bits of `PointerEvent.buttons`.
export const LEFT = 1;
export const RIGHT = 2;
export const MIDDLE = 4;

/**
 * Turns mouse buttons into gestures. The right button acts as it goes down, so that a player can
 * flag, slide to a number and add the left button to chord. Everything else acts on release.
 * Both buttons together are a middle click.
 */
export class MouseGestures {
  private buttons = 0;
  /**
   * What the next release does. It is then null, so that releasing the other button does nothing.
   */
  private armed: Gesture | null = null;
  /** Where the right button went down to no effect. That click is wasted unless a chord follows. */
  private unmarked: Position | null = null;
  private lastClick: Click | null = null;

  constructor(private readonly target: GestureTarget) {}

  get held(): boolean {
    return this.buttons !== 0;
  }

  /** Reports the buttons now down and the cell under the pointer, after any change to either. */
  update(buttons: number, at: Position | null, nowMs: number, alt = false): void {
    const pressed = buttons & ~this.buttons;
    const released = this.buttons & ~buttons;
    this.buttons = buttons;

    if (released) this.release(at, nowMs);
    if (pressed) {
      this.unmarked = null;
      if (buttons === LEFT) this.armed = alt ? "altClick" : this.leftGesture(at, nowMs);
      else if (buttons !== RIGHT) this.armed = "middleClick";
      else if (at && this.target.moveOf("rightClick", at)) this.target.act("rightClick", at);
      else this.unmarked = at;
    }
    const second = this.armed === "doubleClick" || this.armed === "digAgain";
    if (second && !samePosition(at, this.lastClick?.at ?? null)) this.armed = "click";
    this.target.press(this.armed && at && { gesture: this.armed, at });
  }

  cancel(): void {
    this.buttons = 0;
    this.armed = this.unmarked = null;
    this.target.press(null);
  }

  private release(at: Position | null, nowMs: number): void {
    const { armed: gesture, unmarked } = this;
    this.armed = this.unmarked = null;
    if (unmarked) this.target.act("rightClick", unmarked);
    const click = gesture && at && playClick(this.target, { gesture, at }, nowMs);
    this.lastClick = gesture === "click" ? click : null;
  }

  private leftGesture(at: Position | null, nowMs: number): Gesture {
    if (!repeats(this.lastClick, at, nowMs)) return "click";
    return this.lastClick.dug ? "digAgain" : "doubleClick";
  }
}
