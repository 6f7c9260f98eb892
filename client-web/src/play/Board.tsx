import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type MountedBoard, mountBoard } from "../board";
import { sizeOf } from "../board/cells";
import { type KeyAction, keyLabel, keysFor } from "../board/keys";
import type { BoardListeners, BoardModel } from "../board/model";
import { t } from "../i18n";
import { prefs } from "../prefs";
import { BoardToolbar } from "./BoardToolbar";
import "./board.css";

export type { Move, Position } from "../board/cells";
export type { Cursor, Highlight, Owners, Ping } from "../board/model";

export type BoardProps = BoardModel & BoardListeners;

/** A phone's screen reader sends no keys and can't see into a canvas, so it gets buttons. */
const REMOTE: KeyAction[] = [
  "up",
  "down",
  "left",
  "right",
  "frontier",
  "neighbours",
  "dig",
  "flag",
];

/**
 * The playable board, with its touch toolbar. It fills its parent, which must have a size of its
 * own (a grid or flex track with `min-height: 0`), and plays and speaks its own moves.
 */
export function Board(props: BoardProps): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const [board, setBoard] = useState<MountedBoard>();
  const helpId = useId();

  useLayoutEffect(() => {
    if (!stage.current) return;
    const mounted = mountBoard(stage.current, props);
    setBoard(mounted);
    return mounted.destroy;
  }, []);
  useLayoutEffect(() => board?.update(props), [board, props]);

  const words = t.value.board;
  const { rows, cols } = sizeOf(props.cells);
  const key = (action: KeyAction): string => keyLabel(keysFor(prefs.keys.value, action)[0] ?? "");
  return (
    <div class="board">
      <div
        ref={stage}
        class="board-stage"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself
        tabIndex={0}
        aria-label={words.label(rows, cols)}
        aria-describedby={helpId}
        data-pinging={board?.pingArmed.value}
      />
      <p id={helpId} hidden>
        {words.help(key("dig"), key("flag"), key("neighbours"), key("frontier"))}
      </p>
      <div class="board-remote visually-hidden">
        {REMOTE.map((action) => (
          <button key={action} type="button" tabIndex={-1} onClick={() => board?.run(action)}>
            {words.actions[action]}
          </button>
        ))}
      </div>
      {board && <BoardToolbar board={board} playing={props.seat !== null} pings={!!props.onPing} />}
    </div>
  );
}
