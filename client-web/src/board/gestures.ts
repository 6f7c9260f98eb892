import { type Move, type Position, samePosition } from "./cells";

/** From the end of one click or tap to the start of the next. */
const DOUBLE_CLICK_MS = 400;

/** An input on a cell, such as a click or a long press. `moves.ts` turns it into a move. */
export type Gesture =
  | "click"
  | "doubleClick"
  | "rightClick"
  | "middleClick"
  | "altClick"
  | "tap"
  | "longPress"
  /** The second half of a double click or tap whose first half dug the cell. */
  | "digAgain"
  | "primaryKey"
  | "secondaryKey";

/** A gesture that will happen if the player lets go now. */
export interface Press {
  readonly gesture: Gesture;
  readonly at: Position;
}

export interface GestureTarget {
  press(press: Press | null): void;
  /** The move that a gesture would make, or null if it could change nothing. */
  moveOf(gesture: Gesture, at: Position): Move | null;
  /** Returns whether the gesture did anything. */
  act(gesture: Gesture, at: Position): boolean;
}

/** A click or tap that has ended, and may turn out to be the first half of a double one. */
export interface Click {
  readonly at: Position;
  readonly endMs: number;
  readonly dug: boolean;
}

/** Plays a click or tap, and gives what the next one needs to know of it. */
export function playClick(target: GestureTarget, { gesture, at }: Press, endMs: number): Click {
  const dug = target.moveOf(gesture, at)?.op === "reveal";
  target.act(gesture, at);
  return { at, endMs, dug };
}

/** Whether a press that begins on `at` makes a double click of `first`. */
export function repeats(first: Click | null, at: Position | null, startMs: number): first is Click {
  return first !== null && samePosition(first.at, at) && startMs - first.endMs < DOUBLE_CLICK_MS;
}
