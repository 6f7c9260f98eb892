// Asking for an undo, and telling everyone what it took back.
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../base/words";
import { indexOf, isOpen, symbolAt } from "../../board/cells";
import type { Seat } from "../../generated/protocol";
import { placeInWords } from "../../minesweeper/reason";
import type { RoomStore } from "../../room/store";
import type { CellsEvent, Game } from "../../session/game";
import { assistWords } from "./assistWords";

/** How long a note outlasts other players' moves, so that it can be read. */
const NOTE_MS = 5_000;

export interface UndoNote {
  text: string;
  shownAt: number;
  /** Who undid a move. Absent if the note says why nothing was undone. */
  by?: Seat;
}

/** What came of the latest undo, until play has moved on. */
export function useUndoNote(store: RoomStore): UndoNote | null {
  const [note, setNote] = useState<UndoNote | null>(null);
  useLayoutEffect(
    () =>
      store.listen((event, { game }) => {
        const shownAt = performance.now();
        if (event.ev === "cells" && event.undo && game) {
          setNote({ shownAt, by: event.by, text: describeUndo(store, event, game) });
        } else if (event.ev === "cells" && event.by !== store.state.seat && event.lives !== 0) {
          setNote((shown) => (shown && shownAt - shown.shownAt < NOTE_MS ? shown : null));
        } else if (["cells", "hint", "game", "sync", "over"].includes(event.ev)) {
          setNote(null);
        } else if (event.ev === "error" && event.code === "stale_undo") {
          // If it was another undo that came first, its note says all that is needed.
          setNote((shown) => shown ?? { shownAt, text: t.value.errors.stale_undo });
          return true;
        } else if (event.ev === "error" && event.code === "nothing_to_undo") {
          if (!game?.no_guess || !game.clock.running) return false;
          setNote({ shownAt, text: assistWords.value.openingStays });
          return true;
        }
        return false;
      }),
    [],
  );
  return note;
}

/**
 * Takes back the move that the player sees as the latest. Just after a teammate's undo it asks
 * first, since both were probably after the same mistake.
 */
export function undo(store: RoomStore, note: UndoNote | null): void {
  const message = { op: "undo_seen", seen: store.state.seq ?? 0 } as const;
  const onConfirm = (): void => store.send(message);
  if (note?.by === undefined || note.by === store.state.seat) onConfirm();
  else store.dialog.value = { ...assistWords.value.confirmUndo, text: note.text, onConfirm };
}

/** `before` is the game with the move still standing. */
function describeUndo(store: RoomStore, { by, cells }: CellsEvent, before: Game): string {
  const words = assistWords.value.undone;
  const undone = cells.map(([r, c]) => ({ r, c, symbol: symbolAt(before.board ?? [], { r, c }) }));
  const cell = undone.find(({ symbol }) => symbol === "X") ?? undone[0];
  if (!cell) return "";
  const place = placeInWords(cell);
  const move = isOpen(cell.symbol)
    ? words.opening(undone.length, place)
    : words.moves[cell.symbol as keyof typeof words.moves](place);
  const mover = before.owners.get(indexOf(before, cell));
  const nameOf = (seat: Seat): string | null =>
    seat === store.state.seat ? null : store.nameOf(seat);
  const whose = mover === undefined || mover === by ? words.aMove : words.moveOf(nameOf(mover));
  return words.sentence(nameOf(by), whose, move);
}
