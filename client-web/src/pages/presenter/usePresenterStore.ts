import { useEffect, useMemo, useState } from "preact/hooks";
import { reloadIfOutdated } from "../../base/upgrade";
import type { RoomId } from "../../generated/protocol";
import type { RoomModes } from "../../room/mode";
import { RoomStore } from "../../room/store";

const RETRY_MS = 5_000;

/**
 * Watches a room as nobody, since the browser may be that of a host who is racing. The host
 * can close either of the room's `links`, so a refusal is followed by a try of the next.
 */
export function usePresenterStore(links: [RoomId, ...RoomId[]], modes: RoomModes): RoomStore {
  const [tries, setTries] = useState(0);
  const store = useMemo(() => {
    const id = links[tries % links.length] ?? links[0];
    return new RoomStore(id, (mode) => modes[mode].reducer, reloadIfOutdated, { anonymous: true });
  }, [tries]);
  useEffect(() => {
    const wake = (): void => store.session.wake();
    addEventListener("online", wake);
    return () => {
      removeEventListener("online", wake);
      store.session.close();
    };
  }, [store]);

  const { connection } = store.state;
  const mayOpen = connection.status === "refused" && connection.cause !== "room_not_found";
  useEffect(() => {
    if (!mayOpen) return undefined;
    const timer = setTimeout(() => setTries(tries + 1), (tries + 1) % links.length ? 0 : RETRY_MS);
    return () => clearTimeout(timer);
  }, [mayOpen, tries]);
  return store;
}
