import type { ComponentChildren, JSX } from "preact";
import { prefs } from "../base/prefs";
import { sizeOf } from "../board/cells";
import { Board, type BoardProps } from "../ui/board/Board";

import "./minesweeper.css";

/** A board in a box no taller than it needs, so the counters stay close. Children overlay it. */
export function BoardBox(props: BoardProps & { children?: ComponentChildren }): JSX.Element {
  const { children, ...board } = props;
  const { rows, cols } = sizeOf(board.cells);
  const size = prefs.cellSize.value;
  const style = {
    "--rows": rows,
    "--cols": cols,
    "--cell": size === "auto" ? "" : `${size}px`,
  };
  return (
    <div class="board-box" style={style}>
      <Board {...board} />
      {children}
    </div>
  );
}
