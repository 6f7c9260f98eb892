import type { JSX } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { announce } from "../../base/announce";
import type { Clock } from "../../base/clock";
import { preciseTime } from "../../base/format";
import { t } from "../../base/words";
import type { Progress, RaceView, Seat } from "../../generated/protocol";
import { BoardBox } from "../../minesweeper/BoardBox";
import { Hud } from "../../minesweeper/Hud";
import { useTeammates } from "../../minesweeper/useTeammates";
import { TeamBadge } from "../../room/lazy/teams/SideBadge";
import { isTeam, sideAt, sidesOf } from "../../room/lazy/teams/sides";
import { TeamPicker } from "../../room/lazy/teams/TeamPicker";
import { NextGame } from "../../room/NextGame";
import type { RoomProps } from "../../room/store";
import type { Game } from "../../session/game";
import { withPendingMarks } from "../../session/marks";
import { isPlaying } from "../../session/state";
import { Choices } from "../../ui/forms";
import { useSecondsUntil } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Podium } from "./Podium";
import { Track } from "./racers";
import { racerAt } from "./reducer";
import { Series } from "./series";
import { Wall } from "./Wall";
import { raceWords } from "./words";

type View = "series" | "results" | "teams" | "own" | "wall";
type RaceProps = RoomProps & { game: Game; race: RaceView };

export function RaceStage({ store, game, race }: RaceProps): JSX.Element {
  const { room, seat, pending } = store.state;
  const series = useContext(Series);
  const racer = racerAt(game, seat);
  const cells = useMemo(
    () => game.board && withPendingMarks(game.board, pending),
    [game.board, pending],
  );
  const over = game.phase === "over";
  const racing = !over && cells !== undefined && !racer?.outcome;
  const picksTeams = over && room?.settings.race?.teams && !series?.fixesTeams;
  const views = [
    over && series && "series",
    over && "results",
    picksTeams && "teams",
    cells && "own",
    !racing && "wall",
  ].filter(Boolean) as View[];
  const sides = sidesOf(race.racers);
  const rank = sides.findIndex(({ seats }) => seat !== null && seats.includes(seat));
  // A chosen view is dropped when the race ends, so that everyone then sees the results.
  const [choice, setChoice] = useState<{ view: View; over: boolean }>();
  const view = choice?.over === over && views.includes(choice.view) ? choice.view : views[0];
  const ownClock = racer?.ms === undefined ? game.clock : { ms: racer.ms, running: false, at: 0 };
  const words = raceWords.value;

  return (
    <>
      {!over && (
        <>
          <Hud
            game={game}
            board={view === "own" ? cells : undefined}
            lives={view === "own" ? game.lives : undefined}
            clock={view === "own" ? ownClock : game.clock}
          >
            {racer && game.phase === "playing" && (
              <b class="place">
                {isTeam(racer) && <TeamBadge team={racer.team} />}
                {t.value.room.place(rank + 1, sides.length)}
              </b>
            )}
            {race.closes_at_ms !== null && <Closing clock={game.clock} atMs={race.closes_at_ms} />}
          </Hud>
          <Track game={game} seat={seat} />
        </>
      )}
      {views.length > 1 && (
        <Choices
          class="segmented tabs"
          label={words.view}
          value={view ?? "wall"}
          options={views.map((value) => ({
            value,
            title: value === "series" ? (series?.label ?? "") : words.views[value],
          }))}
          onChange={(value) => setChoice({ view: value, over })}
        />
      )}
      {view === "series" && series?.view}
      {view === "teams" && (
        <div class="scroller">
          <TeamPicker store={store} count={store.state.room?.settings.race?.teams ?? 0} />
        </div>
      )}
      {view === "results" && <Podium store={store} game={game} />}
      {view === "wall" && <Wall store={store} game={game} race={race} />}
      {view === "own" && cells && (
        <OwnBoard store={store} game={game} racer={racer} cells={cells} />
      )}
      {over && (
        <div class="stage-foot">
          <NextGame />
        </div>
      )}
    </>
  );
}

type OwnBoardProps = RoomProps & { game: Game; racer?: Progress; cells: readonly string[] };

function OwnBoard({ store, game, racer, cells }: OwnBoardProps): JSX.Element {
  const { state } = store;
  const words = raceWords.value;
  const outcome = racer?.outcome;
  const freeze = useSecondsUntil(game.clock, racer?.frozen_until_ms ?? 0);
  const frozen = freeze > 0 && isPlaying(state);
  const teammates = useTeammates(store, isPlaying(state));
  const side = sideAt(game.race?.racers ?? [], state.seat);
  const isOurs = ({ seat }: { seat: Seat }): boolean => side?.seats.includes(seat) ?? false;
  // Once their own team is done, a racer is also sent the cursors and pings of the boards they follow.
  const team = racer &&
    isTeam(racer) && {
      ...teammates,
      owners: game.owners,
      cursors: teammates.cursors?.filter(isOurs),
      pings: teammates.pings?.filter(isOurs),
    };
  useEffect(() => {
    if (!frozen) return undefined;
    announce(words.frozenFor(freeze));
    return () => isPlaying(state) && announce(t.value.room.go);
  }, [frozen]);
  return (
    <BoardBox
      {...team}
      gameId={game.id}
      cells={cells}
      pending={state.pending}
      interactive={isPlaying(state) && !frozen}
      outcome={outcome === "cleared" ? "won" : outcome === "out_of_lives" ? "lost" : null}
      seat={state.seat}
      onMove={(move) => store.move(move)}
    >
      {frozen && (
        <p class="over-board freeze">
          <Icon name="snow" /> {words.frozenFor(freeze)}
        </p>
      )}
      {outcome && game.phase === "playing" && (
        <p class="over-board">
          {words.outcomes[outcome]} · {preciseTime(racer.ms ?? 0)}
        </p>
      )}
    </BoardBox>
  );
}

function Closing({ clock, atMs }: { clock: Clock; atMs: number }): JSX.Element {
  const seconds = useSecondsUntil(clock, atMs);
  return (
    <b class="closing" title={raceWords.value.closesIn(seconds)}>
      <Icon name="hourglass" label={raceWords.value.closing} />
      {seconds}
    </b>
  );
}
