import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { announce } from "../../board/announce";
import type { Progress, RaceView } from "../../generated/protocol";
import { t } from "../../i18n";
import type { Clock } from "../../session/clock";
import { type Game, racerAt, withPendingMarks } from "../../session/game";
import { isPlaying } from "../../session/state";
import { preciseTime } from "../../ui/format";
import { Choices } from "../../ui/forms";
import { useSecondsUntil } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { BoardBox } from "../BoardBox";
import { Countdown } from "../Countdown";
import { Hud } from "../Hud";
import { NextGame } from "../NextGame";
import type { VisitProps } from "../visit";
import { Podium } from "./Podium";
import { Track } from "./racers";
import { Wall } from "./Wall";

type View = "results" | "own" | "wall";
type RaceProps = VisitProps & { game: Game; race: RaceView };

export function RaceStage({ visit, game, race }: RaceProps): JSX.Element {
  const { seat, pending } = visit.state;
  const racer = racerAt(game, seat);
  const cells = useMemo(
    () => game.board && withPendingMarks(game.board, pending),
    [game.board, pending],
  );
  const over = game.phase === "over";
  const racing = !over && cells !== undefined && !racer?.outcome;
  const views = [over && "results", cells && "own", !racing && "wall"].filter(Boolean) as View[];
  // A choice lasts for one phase, so that the end of the race brings everyone to the podium.
  const [choice, setChoice] = useState<{ view: View; over: boolean }>();
  const view = choice?.over === over && views.includes(choice.view) ? choice.view : views[0];
  const ownClock = racer?.ms === undefined ? game.clock : { ms: racer.ms, running: false, at: 0 };
  const words = t.value.race;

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
              <b class="place">{words.place(race.racers.indexOf(racer) + 1, race.racers.length)}</b>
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
          options={views.map((value) => ({ value, title: words.views[value] }))}
          onChange={(value) => setChoice({ view: value, over })}
        />
      )}
      {view === "results" && <Podium visit={visit} game={game} />}
      {view === "wall" && <Wall visit={visit} game={game} race={race} />}
      {view === "own" && cells && (
        <OwnBoard visit={visit} game={game} racer={racer} cells={cells} />
      )}
      {game.phase === "countdown" && <Countdown clock={game.clock} />}
      {over && (
        <div class="stage-foot">
          <NextGame visit={visit} />
        </div>
      )}
    </>
  );
}

type OwnBoardProps = VisitProps & { game: Game; racer?: Progress; cells: readonly string[] };

function OwnBoard({ visit, game, racer, cells }: OwnBoardProps): JSX.Element {
  const { state } = visit;
  const words = t.value.race;
  const outcome = racer?.outcome;
  const freeze = useSecondsUntil(game.clock, racer?.frozen_until_ms ?? 0);
  const frozen = freeze > 0 && isPlaying(state);
  useEffect(() => {
    if (!frozen) return undefined;
    announce(words.frozenFor(freeze));
    return () => isPlaying(state) && announce(words.go);
  }, [frozen]);
  return (
    <BoardBox
      gameId={game.id}
      cells={cells}
      pending={state.pending}
      interactive={isPlaying(state) && !frozen}
      outcome={outcome === "cleared" ? "won" : outcome === "out_of_lives" ? "lost" : null}
      seat={state.seat}
      onMove={(move) => visit.move(move)}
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
    <b class="closing" title={t.value.race.closesIn(seconds)}>
      <Icon name="hourglass" label={t.value.race.closing} />
      {seconds}
    </b>
  );
}
