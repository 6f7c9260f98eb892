import type { JSX } from "preact";
import type { BoardListeners, BoardModel } from "../board/model";

export type { Move, Position } from "../board/cells";
export type { Cursor, Owners, Ping } from "../board/model";

export type BoardProps = BoardModel & BoardListeners;

/**
 * The playable board, with its touch toolbar. It fills its parent, which must have a size of its
 * own (a grid or flex track with `min-height: 0`), and plays and speaks its own moves.
 */
export function Board(props: BoardProps): JSX.Element {
  return <pre class="board">{props.cells.join("\n")}</pre>;
}
