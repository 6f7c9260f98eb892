import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../base/announce";
import { playSound } from "../../base/sound";
import { t } from "../../base/words";
import type { Tournament } from "../../generated/protocol";
import { verdictOf } from "../../modes/race/results";
import { Series } from "../../modes/race/series";
import { isLeftOut, isRunning } from "../../room/actions";
import { sideName } from "../../room/lazy/teams/SideBadge";
import type { PolicyParts, ScreenProps } from "../../room/policy";
import { StandardRoom } from "../../room/StandardRoom";
import { Banner, WaitingBanner } from "../../room/status";
import type { RoomProps, RoomStore } from "../../room/store";
import { Dialog } from "../../ui/Dialog";
import { Champion, ShareResults } from "./Champion";
import { boardOf, lineAt, linesOf, namesOf, roundName, stakeOf } from "./describe";
import { NextRound } from "./NextRound";
import { PlanDialog } from "./PlanDialog";
import { Rounds } from "./Rounds";
import { Rules, Table } from "./Table";
import { tournamentWords } from "./words";

type Props = RoomProps & { tournament: Tournament };

const PARTS: PolicyParts = {
  FirstGame: ({ store }) => (
    <>
      {store.state.tournament && <Rounds tournament={store.state.tournament} />}
      <NextRound store={store} />
      <Rules />
    </>
  ),
  NextGame: NextRound,
  Waiting: DuringRound,
  Settings: PlanDialog,
  seatsAreOpen: () => true,
  suggestsInviting: () => false,
};

export function TournamentRoom(props: ScreenProps): JSX.Element {
  const { store } = props;
  const { tournament } = store.state;
  const words = tournamentWords.value;
  useEffect(() => narrate(store), [store]);
  const series = tournament && {
    label: tournament.finished ? words.champion : words.table,
    view: <BetweenRounds store={store} tournament={tournament} />,
    fixesTeams: tournament.teams !== null && tournament.rounds_played > 0 && !tournament.finished,
  };
  return (
    <Series.Provider value={series}>
      <StandardRoom {...props} title={tournament?.name ?? props.title} policy={PARTS} />
    </Series.Provider>
  );
}

/** Announces the champion, or the viewer's place after a round. Returns a function that stops it. */
function narrate(store: RoomStore): () => void {
  return store.listen((event, { tournament: before, seat }) => {
    const after = event.ev === "tournament" ? event.tournament : null;
    if (!after || before?.id !== after.id) return;
    const words = tournamentWords.value;
    const [winner] = linesOf(after);
    const own = lineAt(after, seat);
    if (winner && after.finished && !before.finished) {
      announce(words.isChampion(sideName(winner, namesOf(after))));
      playSound("fanfare");
    } else if (own && after.rounds_played > before.rounds_played) {
      announce(fateOf(store, after) ?? words.standing(own.place, own.points));
    }
  });
}

/** What the cuts mean for the viewer, if anything. */
function fateOf(
  { state: { seat, waiting, room, player } }: RoomStore,
  tournament: Tournament,
): string | undefined {
  const words = tournamentWords.value;
  // A seat is the viewer's only while they race in the round, or between rounds.
  const member = room?.seats.find((one) => one.player === player && one.seated);
  if (!member || (seat === null && !waiting)) return undefined;
  const own = lineAt(tournament, member.seat);
  if (own?.cut_after) return words.youAreOut(own.cut_after);
  if (!own) return tournament.takes_latecomers ? undefined : words.tooLate;
  const hasJustCut = !tournament.finished && tournament.rounds[tournament.rounds_played - 1]?.keep;
  return hasJustCut ? words.through : undefined;
}

/** Above a running race: the round, what is at stake, and the way to the table. */
function DuringRound({ store }: RoomProps): JSX.Element | null {
  const { tournament, room, player, waiting } = store.state;
  const [showsTable, setShowsTable] = useState(false);
  if (!tournament || !isRunning(store)) return <WaitingBanner store={store} />;
  const words = tournamentWords.value;
  const seat = room?.seats.find((one) => one.player === player && one.seated)?.seat ?? null;
  const own = lineAt(tournament, seat);
  const isIn = own ? !own.cut_after : tournament.takes_latecomers;
  const hasRaced = own?.rounds.some(Boolean) || !tournament.takes_latecomers;
  const why = isIn ? (hasRaced ? words.sitsOut : words.joinsNext) : fateOf(store, tournament);
  const index = tournament.rounds_played;
  return (
    <>
      <p class="round-strip">
        <b>{roundName(tournament, index)}</b>
        <span>{stakeOf(tournament, index)}</span>
        <button type="button" class="button small quiet" onClick={() => setShowsTable(true)}>
          {words.table}
          {own && index > 0 && <small>{words.standing(own.place, own.points)}</small>}
        </button>
      </p>
      {seat !== null && waiting && isLeftOut(store) && why ? (
        <Banner text={why} />
      ) : (
        <WaitingBanner store={store} />
      )}
      {showsTable && (
        <Dialog title={words.table} onClose={() => setShowsTable(false)}>
          <Table tournament={tournament} seat={seat} />
          <Rules />
        </Dialog>
      )}
    </>
  );
}

function BetweenRounds({ store, tournament }: Props): JSX.Element {
  const words = tournamentWords.value;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the table must scroll by keyboard
    <section class="scroller" tabIndex={0} aria-label={words.table}>
      <div class="between-rounds">
        <div class="stack">
          {tournament.finished ? (
            <>
              <Champion tournament={tournament} />
              <ShareResults tournament={tournament} />
              <a class="button" href={`t/${tournament.id}`} target="_blank" rel="noopener">
                {words.resultsPage}
              </a>
            </>
          ) : (
            <Outlook store={store} tournament={tournament} />
          )}
        </div>
        <div class="stack">
          <Table tournament={tournament} seat={store.state.seat} />
          <Rules />
        </div>
      </div>
    </section>
  );
}

/** How the last round went for the viewer, and what comes next. */
function Outlook({ store, tournament }: Props): JSX.Element {
  const { game, seat } = store.state;
  const words = tournamentWords.value;
  const { rounds, rounds_played: index } = tournament;
  const [last, next] = [rounds[index - 1], rounds[index]];
  const summary = game?.id === last?.game ? game?.summary : undefined;
  const gained = summary?.standings?.find((one) => one.seat === seat)?.points;
  const own = lineAt(tournament, seat);
  const wasAborted = game?.summary?.result === "aborted";
  return (
    <>
      <div class="outlook">
        <p class="muted">{index > 0 ? words.afterRound(index, rounds.length) : words.notBegun}</p>
        <h2>
          {summary && gained !== undefined ? (
            verdictOf(summary, seat)
          ) : (
            <bdi>{tournament.name}</bdi>
          )}
          {gained !== undefined && <small> +{t.value.room.points(gained)}</small>}
        </h2>
        {own && index > 0 && <p>{words.overall(words.standing(own.place, own.points))}</p>}
        <p class="fate">{wasAborted ? words.aborted : fateOf(store, tournament)}</p>
        {next && (
          <p>
            <b>{words.next(roundName(tournament, index))}</b> · {boardOf(next)} ·{" "}
            {stakeOf(tournament, index)}
          </p>
        )}
      </div>
      <Rounds tournament={tournament} opensNewTab />
    </>
  );
}
