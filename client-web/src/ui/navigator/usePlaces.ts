import { useRef } from "preact/hooks";
import { samePosition } from "../../board/cells";
import { changesBetween } from "../../board/changes";
import type { BoardModel, Cursor } from "../../board/model";

/** Where each other player was last seen: by their pointer, or by a move, as a finger has none. */
export function usePlaces(model: BoardModel): Cursor[] {
  const seen = useRef({ model, places: new Map<number, Cursor>() }).current;
  const { model: before, places } = seen;
  seen.model = model;
  if (before.gameId !== model.gameId) places.clear();
  else if (before.cells !== model.cells && model.owners) {
    for (const { seat, opened, flagged, exploded } of changesBetween(before, model)) {
      const at = exploded[0] ?? flagged[0] ?? opened[opened.length >> 1];
      if (at && seat !== undefined) places.set(seat, { seat, r: at.r + 0.5, c: at.c + 0.5 });
    }
  }
  for (const cursor of model.cursors ?? []) {
    const was = before.cursors?.find(({ seat }) => seat === cursor.seat) ?? null;
    if (!samePosition(was, cursor) || !places.has(cursor.seat)) places.set(cursor.seat, cursor);
  }
  return [...places.values()]
    .filter(({ seat }) => seat !== model.seat && model.names?.has(seat))
    .sort((a, b) => a.seat - b.seat);
}
