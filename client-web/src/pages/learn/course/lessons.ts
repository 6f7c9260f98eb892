// The course's boards. `docs/learning.md` describes the drawings, and a Rust test proves them.
import type { Rows } from "../../../board/cells";
import type { Lesson } from "../../../generated/protocol";
import data from "./lessons.json";

export interface Step {
  /** A new board, with `*` for each covered mine. Without it, the last one is played on. */
  readonly board?: Rows;
  /** What to do with each cell. */
  readonly task: Rows;
  /** In a step that chooses a guess: each covered cell's chance of a mine, in percent. */
  readonly odds?: Rows;
  readonly usesCounter?: boolean;
  /** Whether the answer is on show from the start. */
  readonly isGuided?: boolean;
}

export const STEPS: Record<Lesson, readonly Step[]> = data;

export const PARTS = [
  ["basics", ["numbers", "flags", "big-numbers", "chords", "whole-board"]],
  ["patterns", ["one-one", "one-two", "one-two-one", "one-two-two-one", "reduction", "holes"]],
  ["winning", ["counting", "endings", "guessing", "saving-clicks"]],
] as const;

export const ORDER: readonly Lesson[] = PARTS.flatMap(([, lessons]) => lessons);
