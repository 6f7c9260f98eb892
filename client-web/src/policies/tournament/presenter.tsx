// A tournament on the presenter screen.
import type { JSX } from "preact";
import type { Tournament } from "../../generated/protocol";
import { LastRace } from "../../modes/race/presenter";
import { type BigRow, BigTable } from "../../modes/race/presenter/BigTable";
import { isRunning } from "../../room/actions";
import type { PresenterParts } from "../../room/policy";
import type { RoomProps } from "../../room/store";
import { Champion } from "./Champion";
import { boardOf, linesOf, namesOf, roundName, stakeOf } from "./describe";
import { StartTime } from "./NextRound";
import { tournamentWords } from "./words";
import "./presenter.css";

const CONFETTI = 40;

export const tournamentPresenter: PresenterParts = {
  title: ({ state }) => state.tournament?.name,
  Status,
  isGathering: ({ state }) => state.tournament?.rounds_played === 0,
  between(store) {
    const { tournament } = store.state;
    return tournament?.rounds_played ? <Standings store={store} tournament={tournament} /> : null;
  },
};

function Status({ store }: RoomProps): JSX.Element | null {
  const { tournament } = store.state;
  if (!tournament) return null;
  const words = tournamentWords.value;
  const index = tournament.rounds_played;
  const round = tournament.rounds[index];
  if (!round) return <>{words.finalTable}</>;
  const name = roundName(tournament, index);
  return (
    <>
      {[
        isRunning(store) ? name : words.next(name),
        boardOf(round),
        stakeOf(tournament, index),
      ].join(" · ")}
      {!isRunning(store) && <StartTime store={store} tournament={tournament} />}
    </>
  );
}

function Standings({ store, tournament }: RoomProps & { tournament: Tournament }): JSX.Element {
  const { game } = store.state;
  const words = tournamentWords.value;
  const { finished, rounds, rounds_played: played } = tournament;
  const keep = rounds[played]?.keep;
  const hasJustCut = !finished && rounds[played - 1]?.keep;
  const rows = linesOf(tournament).map((side): BigRow => {
    const { place, points, cut_after } = side;
    if (cut_after) return { side, place, note: words.outShort(cut_after), value: "", state: "out" };
    // Everyone who came through is on 0, so the points that got them there say more.
    if (hasJustCut) return { side, place, value: String(side.points_before_cut) };
    const gained = side.rounds[played - 1];
    const state = keep && place > keep ? "at-risk" : undefined;
    return {
      side,
      place,
      note: gained ? `+${gained.points}` : undefined,
      value: String(points),
      state,
    };
  });
  const title = [words.afterRound(played, rounds.length), hasJustCut && words.goOn(hasJustCut)]
    .filter(Boolean)
    .join(" · ");
  return (
    <div class="big-results" data-finished={finished}>
      {finished ? (
        <>
          <Champion tournament={tournament} />
          <div class="confetti-rain" aria-hidden="true">
            {Array.from({ length: CONFETTI }, (_, nth) => (
              <i key={nth} style={{ "--nth": nth, "--odd": Math.abs(Math.sin(nth * nth)) }} />
            ))}
          </div>
        </>
      ) : (
        game && <LastRace store={store} game={game} />
      )}
      <BigTable title={finished ? words.table : title} rows={rows} names={namesOf(tournament)} />
    </div>
  );
}
