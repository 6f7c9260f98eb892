import { moveFor, wastedMove } from "../../src/board/moves";
import { BoardState } from "../../src/board/state";

export const STYLE = {
  questionMarks: false,
  chordOnClick: true,
  chordOnDoubleClick: true,
  flagMode: false,
};

export const at = (r, c) => ({ r, c });

/** A board that takes gestures, and lists the moves they make and the cells they hold down. */
export function boardOf(cells, { pending = [], ...choices } = {}) {
  const style = { ...STYLE, ...choices };
  const state = new BoardState({ gameId: "g", cells, pending, interactive: true });
  const moves = [];
  const wasted = [];
  const moveOf = (gesture, cell) => moveFor({ gesture, at: cell }, cells, pending, style);
  return {
    moves,
    wasted,
    moveOf,
    held: () => state.press?.gesture,
    pressed: () => state.pressedCells(style).map(({ r, c }) => `${r},${c}`),
    press(press) {
      state.press = press;
    },
    act(gesture, cell) {
      const move = moveOf(gesture, cell);
      const { op, r, c } = move ?? wastedMove({ gesture, at: cell }, cells, pending, style);
      (move ? moves : wasted).push(`${op} ${r},${c}`);
      return move !== null;
    },
  };
}
