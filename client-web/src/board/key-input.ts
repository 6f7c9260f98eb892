import { announceNow } from "../base/announce";
import { usingKeyboard } from "../base/device";
import { actionOf, KEY_STEPS, type KeyAction } from "../base/keys";
import { prefs } from "../base/prefs";
import { wakeSound } from "../base/sound";
import { t } from "../base/words";
import { isOpen, type Position, symbolAt } from "./cells";
import type { BoardController } from "./controller";
import type { Gesture } from "./gestures";
import { minesMarkedAround } from "./moves";
import { nearestFrontier, nextFrontier, walk } from "./navigation";
import { chanceInWords } from "./odds";
import { describeCell, describeNeighbours } from "./speech";

const ZOOM_STEP = 1.25;
/** How many cells a move with Shift crosses. */
const LEAP = 5;

const GESTURES: Partial<Record<KeyAction, Gesture>> = {
  dig: "primaryKey",
  flag: "secondaryKey",
  chord: "middleClick",
  ping: "altClick",
};

/** Does what a key asks. The toolbar's buttons come here too. */
export function runAction(board: BoardController, action: KeyAction, shift = false): void {
  const { state, surface } = board;
  const { viewport } = surface;
  const { cells } = state.model;
  const from = state.aim ?? state.focus;
  const step = KEY_STEPS[action];
  const gesture = GESTURES[action];
  if (step) {
    const [x, y, toEdge] = step;
    const distance = toEdge ? viewport.across + viewport.down : shift ? LEAP : 1;
    goTo(board, walk(cells, from, viewport.toBoard({ x, y }), distance));
  } else if (gesture) {
    // With no cell focused or hovered, show where the key would act rather than risk a mine.
    if (state.aim) actOn(board, gesture, state.aim);
    else goTo(board, from);
  } else if (action === "frontier") {
    goTo(board, nextFrontier(cells, from, shift ? -1 : 1) ?? from);
  } else if (action === "nearest") {
    const at = nearestFrontier(cells, state.aim ?? viewport.middle) ?? from;
    viewport.centreOn(at);
    goTo(board, at);
  } else if (action === "pause") {
    board.options.onPause?.();
  } else if (action === "lastPing") {
    goTo(board, board.lastPing ?? from);
  } else if (action === "neighbours") {
    announceNow(describeNeighbours(t.value.board, cells, from, (point) => viewport.toBoard(point)));
  } else if (action === "restart") {
    board.options.onRestart?.();
  } else {
    if (action === "fit") viewport.toggleFit();
    else viewport.zoomBy(action === "zoomIn" ? ZOOM_STEP : 1 / ZOOM_STEP);
    if (state.byKeyboard) viewport.scrollTo(state.focus);
    surface.redraw();
  }
}

function goTo(board: BoardController, at: Position): void {
  board.focusCell(at);
  const { cells, odds } = board.state.model;
  const words = t.value.board;
  const cell = describeCell(words, cells, at);
  const chance = odds?.[at.r]?.[at.c] ?? null;
  announceNow(chance === null ? cell : words.cell(words.chanceOfMine(chanceInWords(chance)), cell));
}

/** Moves are announced when the board changes. This announces why a move will change nothing. */
function actOn(board: BoardController, gesture: Gesture, at: Position): void {
  const { cells, interactive } = board.state.model;
  const words = t.value.board;
  const symbol = symbolAt(cells, at);
  const marked = minesMarkedAround(cells, at);
  if (!board.act(gesture, at)) {
    announceNow(interactive ? describeCell(words, cells, at) : words.noMoves);
  } else if (interactive && gesture !== "altClick" && isOpen(symbol) && marked !== Number(symbol)) {
    announceNow(words.chordUnmatched(Number(symbol), marked));
  }
}

const TAKES_TEXT = "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]";

/**
 * Whether the focused element has its own use for a key. A button keeps the focus after a click,
 * so it loses its keys once the player is `aiming` the mouse at a cell.
 */
function belongsElsewhere({ target, key }: KeyboardEvent, aiming: boolean): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  if (/^F\d+$/.test(key)) return false;
  if (target.closest(TAKES_TEXT)) return true;
  return (key.length > 1 || key === " ") && target !== document.body && !aiming;
}

/** Keys act while the board has the focus or the mouse. Those for restart and pause act anywhere. */
export function listenToKeys(board: BoardController): void {
  const { container, state, surface } = board;
  const options = { signal: board.lifetime };

  const isAiming = (): boolean => state.mouseLeads && !!state.hover && !!board.options.onMove;

  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Tab") state.mouseLeads = false;
    const action = actionOf(prefs.keys.value, event);
    if (!action || event.defaultPrevented) return;
    const { onRestart, onPause } = board.options;
    const isGlobal = action === "restart" || action === "pause";
    if (isGlobal && !(action === "pause" ? onPause : onRestart)) return;
    if (event.target !== container) {
      if (belongsElsewhere(event, isAiming()) || !(state.hover || isGlobal)) return;
    }
    event.preventDefault();
    if (event.repeat && (GESTURES[action] || isGlobal || action === "fit")) return;
    runAction(board, action, event.shiftKey);
    // Firefox presses a focused button as Space comes up, whatever became of its going down.
    if (state.byKeyboard || event.key === " ") container.focus({ preventScroll: true });
    wakeSound();
  };
  addEventListener("keydown", onKey, options);

  const onFocus = (): void => {
    if (usingKeyboard.value && !state.byKeyboard && !isAiming()) goTo(board, state.focus);
  };
  container.addEventListener("focus", onFocus, options);

  const onFocusAnywhere = ({ target }: FocusEvent): void => {
    if (target !== container) state.mouseLeads = false;
  };
  addEventListener("focusin", onFocusAnywhere, options);

  const onBlur = ({ relatedTarget }: FocusEvent): void => {
    // The board's own buttons act on the keyboard's cell.
    if (relatedTarget instanceof Element && relatedTarget.closest(".board-remote")) return;
    state.byKeyboard = false;
    surface.redraw();
  };
  container.addEventListener("blur", onBlur, options);
}
