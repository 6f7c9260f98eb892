// Follows a room's games, and sends each one's path once it is over.
import { requestAsPlayer } from "../../base/identity";
import { prefs } from "../../base/prefs";
import type { Position } from "../../board/cells";
import type { GameId, PointerUpload } from "../../generated/protocol";
import { isAlone } from "../../room/actions";
import type { RoomStore } from "../../room/store";
import { PathRecorder } from "./path";

const recorders = new WeakMap<RoomStore, PathRecorder>();

export function notePointer(store: RoomStore, pageMs: number, at: Position): void {
  const recorder = recorders.get(store) ?? follow(store);
  const { game, pending } = store.state;
  recorder.note(pageMs, at, !!game?.clock.running || pending.length > 0);
}

function follow(store: RoomStore): PathRecorder {
  const recorder = new PathRecorder();
  recorders.set(store, recorder);
  store.listen((event, before) => {
    const { connection, seat } = store.state;
    if (event.ev === "cells" && event.by === seat) {
      const roundTripMs = (connection.status === "live" && connection.roundTripMs) || 0;
      recorder.noteMove(performance.now() - roundTripMs, event.ms);
    } else if (event.ev === "over") {
      const points = recorder.finish();
      const isWanted = prefs.recordPointer.value && isAlone(store) && event.result !== "aborted";
      if (isWanted && points.length > 0) send(event.game, { points });
    } else if (event.ev === "sync" && event.game?.id !== before.game?.id) {
      // That game ended while the page was cut off.
      recorder.finish();
    }
  });
  return recorder;
}

/** The game is whole without its path, so a failure isn't worth interrupting the next one for. */
function send(game: GameId, body: PointerUpload): void {
  requestAsPlayer(`games/${game}/pointer`, { method: "PUT", body }).catch(() => {});
}
