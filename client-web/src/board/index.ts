// The board, without a framework. Input flows from the browser (`pointer-input`, `key-input`)
// through gestures (`mouse`, `touch`) to `moves`. Models flow from the page through `state` to the
// `surface` that paints them, and through `changes` to `feedback`. `controller` joins the two.
import type { ReadonlySignal, Signal } from "@preact/signals";
import { wakeSound } from "../sound";
import { BoardController, type BoardOptions } from "./controller";
import { listenToKeys, runAction } from "./key-input";
import type { KeyAction } from "./keys";
import { listenToPointers } from "./pointer-input";

export interface MountedBoard {
  /** Whether the next click or tap is a ping. */
  readonly pingArmed: Signal<boolean>;
  /** Whether the board is zoomed or larger than its box. */
  readonly navigable: ReadonlySignal<boolean>;
  update(options: BoardOptions): void;
  /** Does what the action's key does. */
  run(action: KeyAction): void;
  destroy(): void;
}

/** Fills `stage`, an empty and focusable element, with a board. */
export function mountBoard(stage: HTMLElement, options: BoardOptions): MountedBoard {
  const lifetime = new AbortController();
  const board = new BoardController(stage, options, lifetime.signal);
  const dropGesture = listenToPointers(board);
  listenToKeys(board);
  // Opening the audio device is slow, and better done before the first move than during it.
  setTimeout(wakeSound);

  // The button that started the game may have gone, taking the focus with it.
  const takeIdleFocus = (): void => {
    if (document.activeElement === document.body) stage.focus({ preventScroll: true });
  };
  if (options.interactive) takeIdleFocus();

  return {
    pingArmed: board.pingArmed,
    navigable: board.surface.navigable,
    update(next) {
      const newGame = next.gameId !== board.options.gameId;
      const begun = next.interactive && (newGame || !board.options.interactive);
      board.update(next);
      // A press that began on one game must not land on the next.
      if (newGame) dropGesture();
      if (begun) takeIdleFocus();
    },
    run: (action) => runAction(board, action),
    destroy() {
      dropGesture();
      lifetime.abort();
    },
  };
}
