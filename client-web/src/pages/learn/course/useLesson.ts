import { useState } from "preact/hooks";
import { type Move, type Position, type Rows, samePosition } from "../../../board/cells";
import type { Step } from "./lessons";
import { played, remaining, type Slip, slipIn } from "./play";

export interface LessonState {
  index: number;
  /** The index of the step that brought this board. */
  boardIndex: number;
  board: Rows;
  isDone: boolean;
  /** The player has asked for the answer. */
  isShown: boolean;
  /** The last move, if it was wrong. A new object each time, so that it is said again. */
  slip?: { kind: Slip; at: Position };
  /** The last move, if it was right. */
  lastRight?: Position;
}

export interface LessonPlay extends LessonState {
  step: Step;
  move(move: Move): void;
  show(): void;
  next(): void;
}

/** A step that goes on with the same board follows at once. A new board waits for `next`. */
export function useLesson(steps: readonly Step[]): LessonPlay {
  const [state, setState] = useState(() => begin(steps, 0));
  return {
    ...state,
    step: stepAt(steps, state.index),
    move: (move) => setState((now) => afterMove(steps, now, move)),
    show: () => setState({ ...state, isShown: true, slip: undefined }),
    next: () => setState(begin(steps, state.index + 1)),
  };
}

const stepAt = (steps: readonly Step[], index: number): Step => steps[index] ?? { task: [] };

export function begin(steps: readonly Step[], index: number): LessonState {
  const { board = [] } = stepAt(steps, index);
  return { index, boardIndex: index, board, isDone: false, isShown: false };
}

export function afterMove(steps: readonly Step[], state: LessonState, move: Move): LessonState {
  if (move.wasted || state.isDone) return state;
  const step = stepAt(steps, state.index);
  const kind = slipIn(move, step, state.board);
  // The second half of a double click lands on the number that the first has opened.
  if (kind && move.op === "chord" && samePosition(move, state.lastRight ?? null)) return state;
  if (kind) return { ...state, slip: { kind, at: move }, lastRight: undefined };

  const right = { ...state, slip: undefined, lastRight: move };
  // A guess is judged by its odds, so what it would have hit is never shown.
  if (step.odds) return { ...right, isDone: true };
  const board = played(move, state.board);
  if (Object.values(remaining(step, board)).flat().length > 0) return { ...right, board };
  const following = steps[state.index + 1];
  if (!following || following.board) return { ...right, board, isDone: true };
  return { ...right, board, index: state.index + 1, isShown: false };
}
