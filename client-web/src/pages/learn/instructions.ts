// The sentences that lessons and puzzles add to their tasks.
import { coarsePointer, usingKeyboard, usingTouch } from "../../base/device";
import { keyLabel } from "../../base/keyLabel";
import { type KeyAction, keysFor } from "../../base/keys";
import { prefs } from "../../base/prefs";
import type { Highlight } from "../../board/model";
import { placeInWords } from "../../minesweeper/reason";
import { learnWords } from "./words";

type Action = Extract<KeyAction, "dig" | "flag" | "chord">;

/** How to make these moves, with what the player is using and as their preferences have it. */
export function howTo(actions: readonly Action[]): string[] {
  const { keys, touch, flagTouch, mouse, chordByMiddleClick } = learnWords.value.how;
  if (usingKeyboard.value) {
    const key = (action: KeyAction): string => keyLabel(keysFor(prefs.keys.value, action)[0] ?? "");
    const steps = keys.move((["up", "down", "left", "right"] as const).map(key).join(" "));
    return [steps, ...actions.map((action) => keys[action](key(action)))];
  }
  if (usingTouch.value || coarsePointer.value) {
    return actions.map((action) => (prefs.flagMode.value ? flagTouch : touch)[action]);
  }
  const byMouse = prefs.chordOnClick.value ? mouse : { ...mouse, chord: chordByMiddleClick };
  return actions.map((action) => byMouse[action]);
}

/** Where each shape is, for those who can't see the board. */
export function whereIs(shapes: readonly Highlight[]): string[] {
  const names: Partial<Record<Highlight["kind"], string>> = learnWords.value.shapes;
  return [...new Set(shapes.map(({ kind }) => kind))].map((kind) => {
    const places = shapes.filter((shape) => shape.kind === kind).map(placeInWords);
    return learnWords.value.shapeAt(names[kind] ?? "", places);
  });
}
