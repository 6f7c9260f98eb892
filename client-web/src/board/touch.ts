import type { Position } from "./cells";
import { type Click, type Gesture, type GestureTarget, playClick, repeats } from "./gestures";
import type { Point } from "./viewport";

/** How far a finger may wander, or two spread, in CSS pixels, and still be tapping. */
const SLOP = 10;
/** Two thumbs' taps may overlap. A finger that stays this long beside another is pinching. */
const OVERLAP_MS = 300;
/** Fingers that lift this close together are one hand's, giving up a pinch. */
const TOGETHER_MS = 20;
/** A finger that rests this long before lifting leaves the board still, with no glide. */
const FLING_WINDOW_MS = 60;

export interface TouchTarget extends GestureTarget {
  /** How long a finger must rest to make a hold. */
  holdMs(): number;
  cellAt(point: Point): Position | null;
  panBy(dx: number, dy: number): void;
  zoomBy(factor: number, anchor: Point): void;
  /** Lets the board glide on, at CSS pixels a millisecond. */
  fling(velocity: Point): void;
  vibrate(): void;
}

/** `moving` is a board that was gliding, which a finger catches without playing. */
export type Landing = "board" | "moving" | "outside";

interface Finger {
  /** Where the board last followed it to, which at first is where it landed. */
  from: Point;
  now: Point;
  readonly downMs: number;
  readonly outside: boolean;
  /** The cell that lifting it would play. */
  at: Position | null;
}

/**
 * Turns fingers into taps, holds, pans and pinches. Any touch may yet become a pan or a pinch, so
 * nothing is played before a finger lifts. Lengths come from the events' own times, which a busy
 * page can't stretch; the timer only shows that a hold is armed.
 */
export class TouchGestures {
  private readonly fingers = new Map<number, Finger>();
  /** Whether the board is following the fingers. */
  private dragging = false;
  /** A tap that ended while another finger was down, and waits to see what that one does. */
  private waiting: { at: Position; downMs: number; upMs: number } | null = null;
  private lastTap: Click | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastPan: { velocity: Point; ms: number } | null = null;

  constructor(private readonly target: TouchTarget) {}

  down(id: number, point: Point, nowMs: number, landing: Landing = "board"): void {
    const at = landing === "board" ? this.target.cellAt(point) : null;
    const mayPlay = at !== null && this.areAllTapping(nowMs);
    if (this.fingers.size === 0) this.dragging = false;
    const outside = landing === "outside";
    this.fingers.set(id, { from: point, now: point, downMs: nowMs, outside, at });
    this.lastPan = null;
    if (!mayPlay) {
      this.playNothing();
      return;
    }
    this.target.press({ gesture: this.tapOn(at, nowMs), at });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.arm(), this.target.holdMs());
  }

  move(id: number, to: Point, nowMs: number): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    finger.now = to;
    const { from } = finger;
    const other = [...this.fingers.values()].find((one) => one !== finger);
    const spread = other ? distance(to, other.now) - distance(from, other.from) : 0;
    this.dragging ||= distance(from, to) > SLOP || Math.abs(spread) > SLOP;
    if (!this.dragging) return;
    this.playNothing();
    finger.from = to;
    if (finger.outside && (other?.outside ?? true)) return;

    const dx = (to.x - from.x) / this.fingers.size;
    const dy = (to.y - from.y) / this.fingers.size;
    if (other) {
      const pivot = other.from;
      const factor = Math.max(distance(to, pivot), SLOP) / Math.max(distance(from, pivot), SLOP);
      this.target.zoomBy(factor, { x: (from.x + pivot.x) / 2, y: (from.y + pivot.y) / 2 });
    } else {
      const ms = Math.max(nowMs - (this.lastPan?.ms ?? Number.NEGATIVE_INFINITY), 8);
      this.lastPan = { velocity: { x: dx / ms, y: dy / ms }, ms: nowMs };
    }
    this.target.panBy(dx, dy);
  }

  up(id: number, nowMs: number): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    const together = this.waiting && nowMs - this.waiting.upMs < TOGETHER_MS;
    if (together || (this.fingers.size > 1 && !this.areAllTapping(nowMs))) this.playNothing();
    this.fingers.delete(id);
    const { at, downMs } = finger;
    if (at) {
      this.playWaiting();
      if (this.fingers.size > 0) this.waiting = { at, downMs, upMs: nowMs };
      else if (nowMs - downMs >= this.target.holdMs()) this.target.act("longPress", at);
      else this.tap(at, downMs, nowMs);
    }
    if (this.fingers.size > 0) return;
    this.playNothing();
    if (this.lastPan && nowMs - this.lastPan.ms < FLING_WINDOW_MS) {
      this.target.fling(this.lastPan.velocity);
    }
  }

  cancel(): void {
    this.playNothing();
    this.fingers.clear();
  }

  private areAllTapping(nowMs: number): boolean {
    const longestMs = Math.min(OVERLAP_MS, this.target.holdMs());
    return [...this.fingers.values()].every(({ at, downMs }) => at && nowMs - downMs < longestMs);
  }

  private tapOn(at: Position, downMs: number): Gesture {
    return repeats(this.lastTap, at, downMs) && this.lastTap.dug ? "digAgain" : "tap";
  }

  private tap(at: Position, downMs: number, upMs: number): void {
    this.lastTap = playClick(this.target, { gesture: this.tapOn(at, downMs), at }, upMs);
  }

  private playWaiting(): void {
    const { waiting } = this;
    this.waiting = null;
    if (waiting) this.tap(waiting.at, waiting.downMs, waiting.upMs);
  }

  private arm(): void {
    const [finger, second] = this.fingers.values();
    const at = second ? null : finger?.at;
    this.target.press(at ? { gesture: "longPress", at } : null);
    if (at && this.target.moveOf("longPress", at)) this.target.vibrate();
  }

  /** None of the fingers that are down will make a move. */
  private playNothing(): void {
    clearTimeout(this.timer);
    this.waiting = null;
    for (const finger of this.fingers.values()) finger.at = null;
    this.target.press(null);
  }
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
