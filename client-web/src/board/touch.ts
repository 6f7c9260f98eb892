import type { Position } from "./cells";
import type { GestureTarget } from "./gestures";
import type { Point } from "./viewport";

export const LONG_PRESS_MS = 320;
/** How far a finger may wander, in CSS pixels, and still be tapping. */
const SLOP = 10;
/** A finger that rests this long before lifting has stopped the board rather than thrown it. */
const FLING_WINDOW_MS = 60;

export interface TouchTarget extends GestureTarget {
  cellAt(point: Point): Position | null;
  panBy(dx: number, dy: number): void;
  zoomBy(factor: number, anchor: Point): void;
  /** Lets the board glide on, at CSS pixels a millisecond. */
  fling(velocity: Point): void;
  vibrate(): void;
}

/** Turns fingers into taps, long presses, pans and pinches. Each touch is one of them at most. */
export class TouchGestures {
  private readonly fingers = new Map<number, Point>();
  /** The only finger, for as long as it hasn't travelled. `at` is cleared once it has acted. */
  private resting: { at: Position | null } | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastPan: { velocity: Point; ms: number } | null = null;

  constructor(private readonly target: TouchTarget) {}

  /** With `mayTap` false the touch can only pan or pinch, as when it catches a gliding board. */
  down(id: number, point: Point, mayTap = true): void {
    this.fingers.set(id, point);
    this.lastPan = null;
    this.stopResting();
    if (this.fingers.size > 1) return;
    const at = mayTap ? this.target.cellAt(point) : null;
    this.resting = { at };
    if (!at) return;
    this.target.press({ gesture: "tap", at });
    this.timer = setTimeout(() => this.longPress(), LONG_PRESS_MS);
  }

  move(id: number, to: Point, nowMs: number): void {
    const from = this.fingers.get(id);
    if (!from || (this.resting && distance(from, to) <= SLOP)) return;
    this.stopResting();
    this.fingers.set(id, to);
    const dx = (to.x - from.x) / this.fingers.size;
    const dy = (to.y - from.y) / this.fingers.size;
    const other = [...this.fingers].find(([otherId]) => otherId !== id)?.[1];
    if (other) {
      const factor = Math.max(distance(to, other), SLOP) / Math.max(distance(from, other), SLOP);
      this.target.zoomBy(factor, { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 });
    } else {
      const ms = Math.max(nowMs - (this.lastPan?.ms ?? Number.NEGATIVE_INFINITY), 8);
      this.lastPan = { velocity: { x: dx / ms, y: dy / ms }, ms: nowMs };
    }
    this.target.panBy(dx, dy);
  }

  up(id: number, nowMs: number): void {
    if (!this.fingers.delete(id)) return;
    const at = this.resting?.at;
    if (at) this.target.act("tap", at);
    this.stopResting();
    if (this.lastPan && nowMs - this.lastPan.ms < FLING_WINDOW_MS) {
      this.target.fling(this.lastPan.velocity);
    }
  }

  /** Called by the timer and by Android's `contextmenu`: whichever comes first counts. */
  longPress(): void {
    const at = this.resting?.at;
    if (!at) return;
    this.stopResting();
    this.resting = { at: null };
    if (this.target.act("longPress", at)) this.target.vibrate();
  }

  cancel(): void {
    this.fingers.clear();
    this.stopResting();
  }

  private stopResting(): void {
    clearTimeout(this.timer);
    if (this.resting) this.target.press(null);
    this.resting = null;
  }
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
