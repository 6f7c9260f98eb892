import type { JSX } from "preact";
import { t } from "../../base/words";
import type { Tournament, TournamentId } from "../../generated/protocol";
import { DownloadLink } from "../../ui/DownloadLink";
import { FetchStatus } from "../../ui/FetchStatus";
import { usePoll } from "../../ui/hooks";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { useFetch } from "../../ui/useFetch";
import { Champion, ShareResults } from "./Champion";
import { tournamentLabels } from "./labels";
import { Rounds } from "./Rounds";
import { Rules, Table } from "./Table";
import { tournamentWords } from "./words";

const REFRESH_MS = 10_000;

/** `t/ID`: a tournament's table and replays, during it and for good. */
export function ResultsPage({ id }: { id: TournamentId }): JSX.Element {
  const fetched = useFetch<Tournament>(`tournaments/${id}`);
  const { value: tournament, failure } = fetched;
  const words = tournamentWords.value;
  if (failure?.code === "not_found" || failure?.code === "bad_message") {
    return (
      <Page title={words.missing}>
        <Notice title={words.missing} text={words.missingWhy}>
          <a class="button primary" href="./">
            {t.value.common.home}
          </a>
        </Notice>
      </Page>
    );
  }
  if (!tournament) {
    return (
      <Page title={tournamentLabels.value.name}>
        <FetchStatus fetched={fetched} />
      </Page>
    );
  }
  const { name, finished, rounds, rounds_played } = tournament;
  return (
    <Page class="tournament" title={name}>
      <div class="hero">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        {!finished && (
          <Progress played={rounds_played} count={rounds.length} refresh={fetched.refetch} />
        )}
      </div>
      {finished && <Champion tournament={tournament} />}
      <Rounds tournament={tournament} />
      <Table tournament={tournament} />
      <Rules />
      {rounds_played > 0 && (
        <div>
          <ShareResults tournament={tournament} />
          <DownloadLink needsToken class="button" path={`tournaments/${id}?format=csv`}>
            {words.csv}
          </DownloadLink>
        </div>
      )}
    </Page>
  );
}

function Progress(props: { played: number; count: number; refresh(): void }): JSX.Element {
  usePoll(REFRESH_MS, props.refresh);
  const words = tournamentWords.value;
  return (
    <p class="muted">
      {props.played ? words.afterRound(props.played, props.count) : words.notBegun}
    </p>
  );
}
