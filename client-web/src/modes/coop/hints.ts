// Asking for a hint, and keeping it for as long as it helps.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { neighbours, type Position, type Rows, sizeOf, symbolAt } from "../../board/cells";
import type { Highlight } from "../../board/model";
import type { Hint, ServerEvent } from "../../generated/protocol";
import { type ChainWalk, useChain } from "../../minesweeper/chain/useChain";
import { toPosition } from "../../minesweeper/reason";
import type { RoomStore } from "../../room/store";

/** A guess becomes old once another cell opens, as its odds may then be different. */
type ShownHint = Hint & { isOld?: boolean };

export interface Hints {
  /** The latest hint, until its own cell is opened or a move is taken back. */
  hint: ShownHint | null;
  /** For a safe cell. */
  walk: ChainWalk;
  /** For a guess: a number with too many flags, of which none can be proven the wrong one. */
  overFlagged: Position | undefined;
  highlights: readonly Highlight[] | undefined;
  /** Turns to the next step if there is one, and otherwise calls `ask`. */
  nextOr(ask: () => void): void;
}

export function useHints(store: RoomStore): Hints {
  const [latest, setLatest] = useState<ShownHint | null>(null);
  useLayoutEffect(() => store.listen((event) => setLatest((shown) => hintAfter(shown, event))), []);
  // The board decides, as a teammate may open the cell while the hint is still being worked out.
  const cells = store.state.game?.board ?? [];
  const guess = latest?.kind === "guess" ? latest.cell : undefined;
  const cell = latest?.kind === "safe" ? latest.reason.cell : guess;
  const hint = cell && !isCovered(symbolAt(cells, toPosition(cell))) ? null : latest;
  const walk = useChain(hint?.kind === "safe" ? hint.steps : undefined, cells);
  const overFlagged = hint && guess ? findOverFlagged(cells) : undefined;
  const guessed = useMemo((): Highlight[] | undefined => {
    if (!hint || !guess) return undefined;
    const circle: Highlight = { ...toPosition(guess), kind: "guess" };
    return overFlagged ? [circle, { ...overFlagged, kind: "number" }] : [circle];
  }, [hint && guess, overFlagged?.r, overFlagged?.c]);
  return {
    hint,
    walk,
    overFlagged,
    highlights: walk.highlights ?? guessed,
    nextOr: (ask) => (walk.highlights && !walk.isDone ? walk.next() : ask()),
  };
}

function findOverFlagged(cells: Rows): Position | undefined {
  const marked = (at: Position): number =>
    neighbours(sizeOf(cells), at).filter((near) => "FX".includes(symbolAt(cells, near))).length;
  return cells
    .flatMap((row, r) => [...row.matchAll(/[1-7]/g)].map(({ index: c }) => ({ r, c })))
    .find((at) => marked(at) > Number(symbolAt(cells, at)));
}

/** A hint stays when a mark is placed, so that the player can flag the mines that it points out. */
function hintAfter(hint: ShownHint | null, event: ServerEvent): ShownHint | null {
  if (event.ev === "hint") return event.hint;
  if (event.ev !== "cells") return ["game", "sync", "over"].includes(event.ev) ? null : hint;
  if (event.undo) return null;
  if (!hint || event.cells.every(([, , symbol]) => isCovered(symbol))) return hint;
  if (hint.kind === "start") return null;
  return hint.kind === "guess" ? { ...hint, isOld: true } : hint;
}

function isCovered(symbol: string): boolean {
  return ".F?".includes(symbol);
}
