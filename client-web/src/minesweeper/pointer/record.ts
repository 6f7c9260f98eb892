import { onDemand } from "../../base/onDemand";
import { prefs } from "../../base/prefs";
import type { Position } from "../../board/cells";
import { isAlone } from "../../room/actions";
import type { RoomStore } from "../../room/store";

const recording = onDemand(() => import("./recording"));

/** Adds to a solo player's path. The code for that is fetched once their first game has begun. */
export function recordPointer(store: RoomStore, at: Position | null): void {
  const { game, seat } = store.state;
  if (!at || seat === null || !prefs.recordPointer.value || !isAlone(store)) return;
  if (!recording.value && !game?.clock.running) return;
  const pageMs = performance.now();
  recording.load().then(
    ({ notePointer }) => notePointer(store, pageMs, at),
    () => {},
  );
}
