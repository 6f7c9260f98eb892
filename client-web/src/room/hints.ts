// A hint, in words and as cells to highlight.
import type { Rows } from "../board/cells";
import type { Highlight } from "../board/model";
import { chanceInWords } from "../board/odds";
import type { Hint, ServerEvent } from "../generated/protocol";
import { t } from "../i18n";
import { explainReason, highlightReason, placeInWords, toPosition } from "../review/reason";

export function explainHint(hint: Hint, cells: Rows): string {
  if (hint.kind === "safe") return explainReason(hint.reason, cells);
  if (hint.kind === "start") return t.value.assist.start;
  const chance = hint.p === null ? null : chanceInWords(hint.p);
  return t.value.assist.guess(placeInWords(toPosition(hint.cell)), chance);
}

export function highlightHint(hint: Hint): Highlight[] {
  if (hint.kind === "safe") return highlightReason(hint.reason);
  return hint.kind === "guess" ? [{ ...toPosition(hint.cell), kind: "guess" }] : [];
}

/** Marks leave a hint standing, so that the player can flag the mines that it points out. */
export function outdatesHint(event: ServerEvent): boolean {
  if (event.ev !== "cells") return ["game", "sync", "over"].includes(event.ev);
  return event.undo === true || event.cells.some(([, , symbol]) => !".F?".includes(symbol));
}
