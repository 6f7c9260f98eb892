import { moveFor } from "../../src/board/moves";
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
  return {
    moves,
    pressed: () => state.pressedCells(style).map(({ r, c }) => `${r},${c}`),
    press(press) {
      state.press = press;
    },
    act(gesture, cell) {
      const move = moveFor({ gesture, at: cell }, cells, pending, style);
      if (move) moves.push(`${move.op} ${move.r},${move.c}`);
      return move !== null;
    },
  };
}
