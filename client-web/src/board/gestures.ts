import type { Position } from "./cells";

/** Something done to a cell, named for the hand and not the game. `moves.ts` gives it meaning. */
export type Gesture =
  | "click"
  | "doubleClick"
  | "rightClick"
  | "middleClick"
  | "altClick"
  | "tap"
  | "longPress"
  | "primaryKey"
  | "secondaryKey";

/** A gesture that will happen if the player lets go now. */
export interface Press {
  readonly gesture: Gesture;
  readonly at: Position;
}

export interface GestureTarget {
  press(press: Press | null): void;
  /** Returns whether the gesture did anything. */
  act(gesture: Gesture, at: Position): boolean;
}
