import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Page } from "../app/Page";
import type { GameId } from "../generated/protocol";
import { t } from "../i18n";
import type { Failure } from "../net/api";
import { PairsReplay } from "../pairs/PairsReplay";
import { formatDate, PlayerLink } from "../records/parts";
import { gameTitle } from "../settings/describe";
import { asFailure, explain, preciseTime } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { StatsList } from "../ui/StatsList";
import { Actions, TryAgain } from "./Actions";
import { readGame } from "./api";
import { MoveNote } from "./MoveNote";
import { Players } from "./Players";
import { ReviewPanel } from "./ReviewPanel";
import { Stage } from "./Stage";
import { StageChoices, Transport } from "./Transport";
import { Viewing, type ViewingProps } from "./viewing";
import { replayWords } from "./words";

/** `g/ID`. With `?seat=N` it opens on that racer, and with `#why` on the move that lost the game. */
export function ReplayPage({ id }: { id: GameId }): JSX.Element {
  const [loaded, setLoaded] = useState<Viewing | Failure | null>(null);
  const load = (): void => {
    const seat = /[?&]seat=(\d+)/.exec(location.search)?.[1];
    setLoaded(null);
    readGame({ id, seat: seat ? Number(seat) : null })
      .then((record) => new Viewing(record), asFailure)
      .then(setLoaded);
  };
  useEffect(load, []);
  if (loaded instanceof Viewing) return <Replay viewing={loaded} />;
  return (
    <Page title={replayWords.value.title}>
      {loaded ? (
        <Refused failure={loaded} onRetry={load} />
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

function Replay({ viewing }: ViewingProps): JSX.Element {
  const { settings, players, pairs } = viewing.record;
  const isSolo = settings.mode === "coop" && players.length === 1;
  const title = gameTitle(isSolo ? "solo" : "hosted", settings);
  return (
    <Page class="replay" title={`${replayWords.value.title} · ${title}`}>
      <Heading viewing={viewing} title={title} />
      {pairs ? <PairsReplay viewing={viewing} end={pairs} /> : <BoardReplay viewing={viewing} />}
    </Page>
  );
}

function BoardReplay({ viewing }: ViewingProps): JSX.Element {
  useEffect(() => {
    viewing.fetchReview().then(() => {
      const loss = viewing.review.value?.loss;
      if (loss && location.hash === "#why") viewing.inspect(loss.step);
    });
    return viewing.start();
  }, []);
  const { stats } = viewing.record;
  return (
    <>
      <div class="replay-stage">
        <Stage viewing={viewing} />
        <Transport viewing={viewing}>
          <StageChoices viewing={viewing} />
        </Transport>
        <MoveNote viewing={viewing} />
      </div>
      <div class="replay-panel">
        <TryAgain record={viewing.record} />
        {stats && <StatsList stats={stats} />}
        <Players viewing={viewing} />
        <ReviewPanel viewing={viewing} />
        <Actions record={viewing.record} />
      </div>
    </>
  );
}

function Heading({ viewing, title }: ViewingProps & { title: string }): JSX.Element {
  const { result, ms, ended_at_ms, standings, pairs, settings, players, seat } = viewing.record;
  const people = players.filter((one) => !one.bot && (seat === null || one.seat === seat));
  const when = formatDate(ended_at_ms, { dateStyle: "medium", timeStyle: "short" });
  const facts = [
    !standings && !pairs && t.value.room.results[result],
    preciseTime(ms),
    settings.assisted && replayWords.value.ways.assisted.title,
    when,
  ];
  return (
    <div class="replay-heading">
      <h1>{title}</h1>
      <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      <p class="row wrap">
        {people.length > 0 && <Icon name={people.length > 1 ? "people" : "person"} />}
        {people.map(({ player, name }) => (
          <PlayerLink key={player} id={player} name={name} />
        ))}
      </p>
    </div>
  );
}
