import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { asFailure, explain } from "../base/format";
import type { Failure } from "../base/http";
import { t } from "../base/words";
import type { GameId, GameRecord, Mode } from "../generated/protocol";
import { useLoad } from "../ui/hooks";
import { LoadFailed } from "../ui/LoadFailed";
import { Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { readGame } from "./api";
import type { ReplayMode } from "./mode";
import { replayTitle } from "./ReplayHeading";
import { replayWords } from "./words";

import "./replay.css";

interface ReplayPageProps {
  id: GameId;
  modes: Record<Mode, ReplayMode>;
}

/** The board that the address asks for, or else the one that the server chooses. */
async function readAskedBoard(id: GameId): Promise<GameRecord> {
  const query = new URLSearchParams(location.search);
  const seat = /^\d+/.exec(query.get("seat") ?? "")?.[0];
  const record = await readGame({ id, seat: seat ? Number(seat) : null });
  const asked = record.players.find(({ player }) => player === query.get("player"));
  const isAnother = asked && record.seat !== null && record.seat !== asked.seat;
  return isAnother ? readGame({ id, seat: asked.seat }) : record;
}

/** `g/ID`. With `?seat=N` or `?player=ID` it reviews that player's board. */
export function ReplayPage({ id, modes }: ReplayPageProps): JSX.Element {
  const [reply, setReply] = useState<GameRecord | Failure | null>(null);
  const fetchRecord = (): void => {
    setReply(null);
    readAskedBoard(id).catch(asFailure).then(setReply);
  };
  useEffect(fetchRecord, []);
  const record = reply && "settings" in reply ? reply : undefined;
  const mode = record && modes[record.settings.mode];
  useLoad(mode?.replay);

  const { title } = replayWords.value;
  if (mode?.replay.failed) return <LoadFailed />;
  const Replay = mode?.replay.value;
  if (record && Replay) {
    return (
      <Page class="replay" title={`${title} · ${replayTitle(mode, record)}`}>
        <Replay record={record} modes={modes} />
      </Page>
    );
  }
  return (
    <Page title={title}>
      {reply && "code" in reply ? (
        <Refused failure={reply} onRetry={fetchRecord} />
      ) : (
        <Notice title={t.value.common.loading} mood="calm" />
      )}
    </Page>
  );
}

function Refused({ failure, onRetry }: { failure: Failure; onRetry(): void }): JSX.Element {
  const words = replayWords.value;
  const known: Record<string, [string, string]> = {
    not_found: [words.missing, words.missingWhy],
    not_allowed: [words.secret, words.secretWhy],
  };
  const [title, text] = known[failure.code] ?? [words.failed, explain(failure)];
  return (
    <Notice title={title} text={text}>
      <a class="button primary" href="./">
        {t.value.common.home}
      </a>
      <button type="button" class="button" onClick={onRetry}>
        {t.value.common.retry}
      </button>
    </Notice>
  );
}
