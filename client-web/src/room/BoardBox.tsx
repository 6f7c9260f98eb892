import type { ComponentChildren, JSX } from "preact";
import { sizeOf } from "../board/cells";
import { Board, type BoardProps } from "../play/Board";
import { prefs } from "../prefs";

/** A board in a box no higher than it needs, so that the counters stay near. Children lie over it. */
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
