import { t } from "../i18n";
import { usingKeyboard } from "../prefs/device";
import { prefs } from "../prefs/store";
import { wakeSound } from "../sound";
import { answer } from "./announce";
import { isOpen, type Position, symbolAt } from "./cells";
import type { BoardController } from "./controller";
import type { Gesture } from "./gestures";
import { actionFor, KEY_STEPS, type KeyAction, keyName } from "./keys";
import { minesMarkedAround } from "./moves";
import { nextFrontier, walk } from "./navigation";
import { chanceInWords } from "./odds";
import { describeCell, describeNeighbours } from "./speech";

const ZOOM_STEP = 1.25;
/** How many cells a move with Shift crosses. */
const LEAP = 5;

/** Directions on the screen, and how far to go. */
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
    // With no cell singled out, show where the key would act rather than risk a mine.
    if (state.aim) actOn(board, gesture, state.aim);
    else goTo(board, from);
  } else if (action === "frontier") {
    goTo(board, nextFrontier(cells, from, shift ? -1 : 1) ?? from);
  } else if (action === "lastPing") {
    goTo(board, board.lastPing ?? from);
  } else if (action === "neighbours") {
    answer(describeNeighbours(t.value.board, cells, from, (point) => viewport.toBoard(point)));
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
  const { board: words, reason } = t.value;
  const cell = describeCell(words, cells, at);
  const chance = odds?.[at.r]?.[at.c] ?? null;
  answer(chance === null ? cell : words.cell(reason.chanceOfMine(chanceInWords(chance)), cell));
}

/** A move speaks when the board changes. One that will change nothing says why here. */
function actOn(board: BoardController, gesture: Gesture, at: Position): void {
  const { cells, interactive } = board.state.model;
  const words = t.value.board;
  const symbol = symbolAt(cells, at);
  const marked = minesMarkedAround(cells, at);
  if (!board.act(gesture, at)) {
    answer(interactive ? describeCell(words, cells, at) : words.noMoves);
  } else if (gesture !== "altClick" && isOpen(symbol) && marked !== Number(symbol)) {
    answer(words.chordUnmatched(Number(symbol), marked));
  }
}

/** Whether the focused element has its own use for a key. */
function belongsElsewhere(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  if (/^F\d+$/.test(key)) return false;
  if (target.closest("input, textarea, select, [contenteditable]")) return true;
  return key.length > 1 || key === " " ? target !== document.body : false;
}

/** Keys act while the board has the focus or the mouse. The restart key acts anywhere. */
export function listenToKeys(board: BoardController): void {
  const { stage, state, surface } = board;
  const options = { signal: board.lifetime };

  const onKey = (event: KeyboardEvent): void => {
    const key = keyName(event);
    const action = key && actionFor(prefs.keys.value, key);
    if (!key || !action || event.defaultPrevented) return;
    const restart = action === "restart";
    if (restart && !board.options.onRestart) return;
    if (event.target !== stage) {
      if (belongsElsewhere(event.target, key) || !(state.hover || restart)) return;
    }
    event.preventDefault();
    if (event.repeat && (GESTURES[action] || restart || action === "fit")) return;
    runAction(board, action, event.shiftKey);
    if (state.byKeyboard) stage.focus({ preventScroll: true });
    wakeSound();
  };
  addEventListener("keydown", onKey, options);

  const onFocus = (): void => {
    if (usingKeyboard.value && !state.byKeyboard) goTo(board, state.focus);
  };
  stage.addEventListener("focus", onFocus, options);

  const onBlur = ({ relatedTarget }: FocusEvent): void => {
    // The board's own buttons act on the keyboard's cell.
    if (relatedTarget instanceof Element && relatedTarget.closest(".board-remote")) return;
    state.byKeyboard = false;
    surface.redraw();
  };
  stage.addEventListener("blur", onBlur, options);
}
