// The board, without a framework. Input flows from the browser (`pointer-input`, `key-input`)
// through gestures (`mouse`, `touch`) to `moves`. Models flow from the page through `state` to the
// `surface` that paints them, and through `changes` to `feedback`. `controller` joins the two.
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { KeyAction } from "../base/keys";
import { wakeSound } from "../base/sound";
import { BoardController, type BoardOptions } from "./controller";
import { listenToKeys, runAction } from "./key-input";
import { listenToPointers } from "./pointer-input";

export interface MountedBoard {
  /** Whether the next click or tap is a ping. */
  readonly pingArmed: Signal<boolean>;
  /** Whether the board is zoomed or larger than its box. */
  readonly navigable: ReadonlySignal<boolean>;
  /** For a minimap, which moves the view and follows it. */
  readonly controller: BoardController;
  update(options: BoardOptions): void;
  /** Does what the action's key does. */
  run(action: KeyAction): void;
  destroy(): void;
}

/** Fills `container`, an empty and focusable element, with a board. */
export function mountBoard(container: HTMLElement, options: BoardOptions): MountedBoard {
  const lifetime = new AbortController();
  const board = new BoardController(container, options, lifetime.signal);
  const dropGesture = listenToPointers(board);
  listenToKeys(board);
  // Opening the audio device is slow, and better done before the first move than during it.
  setTimeout(wakeSound);

  // The button that started the game may have gone, taking the focus with it.
  const takeIdleFocus = (): void => {
    if (document.activeElement === document.body) container.focus({ preventScroll: true });
  };
  if (options.interactive) takeIdleFocus();

  return {
    pingArmed: board.pingArmed,
    navigable: board.surface.navigable,
    controller: board,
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
