import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { keyLabel } from "../../base/keyLabel";
import { type KeyAction, keysFor, STEP_ACTIONS } from "../../base/keys";
import { onDemand } from "../../base/onDemand";
import { prefs } from "../../base/prefs";
import { t } from "../../base/words";
import { type MountedBoard, mountBoard } from "../../board";
import { sizeOf } from "../../board/cells";
import type { BoardListeners, BoardModel } from "../../board/model";
import { turned } from "../../board/turned";
import { useLoad } from "../hooks";
import { BoardToolbar } from "./BoardToolbar";
import "./board.css";
import "./overlay.css";

export type BoardProps = BoardModel & BoardListeners;

/** More than Expert has. */
const BIG_BOARD_CELLS = 600;

const navigator = onDemand(() => import("../navigator/Navigator"));

/** A phone's screen reader sends no keys and can't see into a canvas, so it gets buttons. */
const SCREEN_READER_ACTIONS: KeyAction[] = [
  ...STEP_ACTIONS,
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
  const container = useRef<HTMLDivElement>(null);
  const [board, setBoard] = useState<MountedBoard>();
  const helpId = useId();

  useLayoutEffect(() => {
    if (!container.current) return;
    const mounted = mountBoard(container.current, props);
    setBoard(mounted);
    return mounted.destroy;
  }, []);
  useLayoutEffect(() => board?.update(props), [board, props]);

  const words = t.value.board;
  const { rows, cols } = sizeOf(props.cells);
  // Its space is kept while it loads, so that the board doesn't shift under a click.
  const isBig = rows * cols > BIG_BOARD_CELLS && board?.navigable.value;
  useLoad(isBig ? navigator : undefined);
  const Navigator = navigator.value?.Navigator;
  const key = (action: KeyAction): string => keyLabel(keysFor(prefs.keys.value, action)[0] ?? "");
  return (
    <div class="board">
      <div class="board-view">
        <div
          ref={container}
          class="board-stage"
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself
          tabIndex={0}
          aria-label={turned.value ? words.label(cols, rows) : words.label(rows, cols)}
          aria-describedby={helpId}
          data-pinging={board?.pingArmed.value}
        />
        {isBig && (
          <div class="board-navigator">
            {Navigator && <Navigator board={board} model={props} />}
          </div>
        )}
      </div>
      <p id={helpId} hidden>
        {words.help(
          STEP_ACTIONS.map(key).join(" "),
          key("dig"),
          key("flag"),
          key("neighbours"),
          key("frontier"),
        )}
      </p>
      <div class="board-remote visually-hidden">
        {SCREEN_READER_ACTIONS.map((action) => (
          <button key={action} type="button" tabIndex={-1} onClick={() => board?.run(action)}>
            {words.actions[action]}
          </button>
        ))}
      </div>
      {board && <BoardToolbar board={board} playing={props.seat !== null} pings={!!props.onPing} />}
    </div>
  );
}
