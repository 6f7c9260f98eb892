import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { askForCode, JOIN_PATH, readCode, withdrawCode } from "../../base/codes";
import { asFailure, explain, formatDate } from "../../base/format";
import type { Failure } from "../../base/http";
import { readStored, writeStored } from "../../base/storage";
import { t } from "../../base/words";
import type { CurrentCode, RoomId } from "../../generated/protocol";
import { usePoll } from "../hooks";
import { visitWords } from "./words";

import "./visit.css";

const REFRESH_MS = 5_000;
/** Holds the room whose code the host has withdrawn, so that reopening Invite makes no new one. */
const WITHDRAWN = "code-withdrawn";

interface CodePanelProps {
  id: RoomId;
  isHost: boolean;
  /** The site's address for friends. */
  root: string | undefined;
}

/** A room's short code, which is made or renewed when its host opens this. */
export function CodePanel({ id, isHost, root = "" }: CodePanelProps): JSX.Element {
  const [current, setCurrent] = useState<CurrentCode>();
  const [failure, setFailure] = useState<Failure>();
  // One request at a time, so that an earlier read can't undo a later change.
  const queue = useRef<Promise<void>>(undefined);
  const update = (change?: () => Promise<unknown>): void => {
    const run = async (): Promise<void> => {
      await change?.();
      setCurrent(await readCode(id));
      setFailure(undefined);
    };
    const next = queue.current?.then(run) ?? run();
    queue.current = next.catch((error) => setFailure(asFailure(error)));
  };
  const make = (): Promise<void> => askForCode(id).then(() => writeStored(WITHDRAWN, null));
  const withdraw = (): Promise<void> => withdrawCode(id).then(() => writeStored(WITHDRAWN, id));
  usePoll(REFRESH_MS, () => {
    update(!queue.current && isHost && readStored(WITHDRAWN) !== id ? make : undefined);
  });

  const words = visitWords.value;
  const { code, expires_at_ms } = current ?? {};
  return (
    <section class="code-panel" aria-label={words.roomCode}>
      <h3>{words.roomCode}</h3>
      <div role="status">
        {code && expires_at_ms ? (
          <>
            <p class="room-code" translate={false}>
              {code}
            </p>
            <p class="hint">
              {words.enterAt} <b translate={false}>{root.replace(/^\w+:\/\//, "") + JOIN_PATH}</b>
            </p>
            <p class="hint">{words.until(formatDate(expires_at_ms, { timeStyle: "short" }))}</p>
          </>
        ) : (
          <p class="hint">
            {current ? words.noCode : !failure && t.value.common.loading}{" "}
            {current && !isHost && words.hostMakesCode}
          </p>
        )}
        {failure && <p class="error">{explain(failure)}</p>}
      </div>
      {isHost && (
        <button
          type="button"
          class="button small"
          // The second click of a double one would undo the first.
          onClick={({ detail }) => detail < 2 && update(code ? withdraw : make)}
        >
          {code ? words.withdraw : words.makeRoomCode}
        </button>
      )}
    </section>
  );
}
