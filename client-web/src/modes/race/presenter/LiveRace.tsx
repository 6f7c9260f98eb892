import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { clockTime, percent } from "../../../base/format";
import type { Progress, Seat } from "../../../generated/protocol";
import { safeCells } from "../../../minesweeper/counts";
import { Countdown } from "../../../room/Countdown";
import { SideBadge, sideColour, sideName } from "../../../room/lazy/teams/SideBadge";
import { isTeam, type Side, sidesOf } from "../../../room/lazy/teams/sides";
import type { GameProps } from "../../../room/mode";
import type { RoomStore } from "../../../room/store";
import { MiniBoard } from "../../../ui/board/MiniBoard";
import { useClock } from "../../../ui/hooks";
import { Icon, type IconName } from "../../../ui/Icon";
import { RacerFacts } from "../racers";
import { Members } from "../results";
import { raceWords } from "../words";
import { type Happening, happenings } from "./happenings";
import { mosaic } from "./mosaic";

type Standing = Side<Progress>;

const RANKS_SHOWN = 10;
const BOARDS_SHOWN = 4;
/** Long enough to take a board in before it gives way to another. */
const REFOCUS_MS = 3_000;
const HAPPENINGS_SHOWN = 3;
const ICONS: Record<Happening["kind"], IconName> = {
  overtake: "bolt",
  finish: "flag",
  mine: "blast",
  out: "blast",
};

/** The ranking, the leaders' boards, and what has just happened. */
export function LiveRace({ store, game }: GameProps): JSX.Element {
  const words = raceWords.value;
  const sides = useMemo(() => sidesOf(game.race?.racers ?? []), [game.race?.racers]);
  // Everyone in the hall can see this screen, so only a board that helps nobody else is shown.
  const showsCells =
    store.state.room?.settings.race?.boards === "twin" && game.race?.boards_visible === true;
  const leaders = useLeaders(sides);
  const isLive = store.state.connection.status === "live";
  const followed = showsCells ? leaders : [];
  useEffect(() => {
    if (isLive) store.session.send({ op: "follow", seats: followed });
  }, [followed.join(), isLive]);
  const latest = useHappenings(sides);
  const ms = useClock(game.clock);
  const closesAt = game.race?.closes_at_ms ?? null;
  const rankOf = new Map(sides.map((side, rank) => [side.seats[0], rank]));
  const shown = sides.slice(0, RANKS_SHOWN).sort((a, b) => a.seats[0] - b.seats[0]);

  return (
    <div class="live-race">
      <section class="ranking">
        <p class="race-clock" translate={false}>
          <b>{clockTime(Math.floor(Math.max(0, ms) / 1000))}</b>
          {closesAt !== null && (
            <span class="closing">
              <Icon name="hourglass" label={words.closing} />
              {clockTime(Math.ceil(Math.max(0, closesAt - ms) / 1000))}
            </span>
          )}
          <small>
            {words.stillRacing(sides.filter(({ outcome }) => !outcome).length, sides.length)}
          </small>
        </p>
        {/* In the order of seats, and moved by style, so that an overtake slides. */}
        <ol style={{ "--count": Math.max(shown.length, 5) }}>
          {shown.map((side) => {
            const rank = rankOf.get(side.seats[0]) ?? 0;
            const style = {
              ...sideColour(side),
              "--rank": rank,
              "--share": percent(side.opened, safeCells(game)),
            };
            return (
              <li key={side.seats[0]} value={rank + 1} style={style} data-outcome={side.outcome}>
                <b class="rank">{rank + 1}</b>
                <SideBadge side={side} />
                <span class="who">
                  <bdi>{sideName(side, store)}</bdi>
                  {isTeam(side) && <Members side={side} names={store} />}
                </span>
                <RacerFacts game={game} racer={side} />
              </li>
            );
          })}
        </ol>
      </section>
      <ul class="leaders" data-count={leaders.length}>
        {leaders.map((seat) => {
          const side = sides[rankOf.get(seat) ?? -1];
          return (
            side && (
              <Leader key={seat} store={store} game={game} side={side} showsCells={showsCells} />
            )
          );
        })}
      </ul>
      <div class="race-foot">
        <ul class="happenings" aria-live="polite">
          {latest.map(([key, one]) => (
            <li key={key} data-kind={one.kind}>
              <Icon name={ICONS[one.kind]} />
              <span>{tell(one, store)}</span>
            </li>
          ))}
        </ul>
        {!showsCells && <p class="hint">{words.cellsHidden}</p>}
      </div>
      {game.phase === "countdown" && <Countdown clock={game.clock} />}
    </div>
  );
}

function Leader({
  store,
  game,
  side,
  showsCells,
}: GameProps & { side: Standing; showsCells: boolean }): JSX.Element {
  const share = side.opened / safeCells(game);
  const standIn = useMemo(
    () => mosaic(game.rows, game.cols, showsCells ? 0 : share),
    [showsCells || share],
  );
  const name = sideName(side, store);
  return (
    <li style={sideColour(side)}>
      <p class="row">
        <SideBadge side={side} />
        <bdi class="who">{name}</bdi>
        <b>{percent(side.opened, safeCells(game))}</b>
      </p>
      <MiniBoard
        cells={(showsCells && game.boards?.[side.seats[0]]) || standIn}
        label={raceWords.value.boardOf(name)}
      />
    </li>
  );
}

/** The boards to show: the best of those still racing. One that stays keeps its place on the screen. */
function useLeaders(sides: Standing[]): Seat[] {
  const latest = useRef(sides);
  latest.current = sides;
  const choose = (shown: Seat[]): Seat[] => {
    const racingFirst = [...latest.current].sort(
      (a, b) => Number(!!a.outcome) - Number(!!b.outcome),
    );
    const best = racingFirst.slice(0, BOARDS_SHOWN).map(({ seats }) => seats[0]);
    const newcomers = best.filter((seat) => !shown.includes(seat));
    const kept = shown.flatMap((seat) => (best.includes(seat) ? seat : (newcomers.shift() ?? [])));
    return [...kept, ...newcomers];
  };
  const [leaders, setLeaders] = useState(() => choose([]));
  useEffect(() => {
    const timer = setInterval(() => setLeaders(choose), REFOCUS_MS);
    return () => clearInterval(timer);
  }, []);
  return leaders;
}

/** The latest, newest first, each with a key. */
function useHappenings(sides: Standing[]): [number, Happening][] {
  const log = useRef({ sides, count: 0, latest: [] as [number, Happening][] }).current;
  if (log.sides !== sides) {
    // The list is best first, and the leaders' news matters most.
    for (const one of happenings(log.sides, sides).reverse())
      log.latest.unshift([log.count++, one]);
    log.latest = log.latest.slice(0, HAPPENINGS_SHOWN);
    log.sides = sides;
  }
  return log.latest;
}

function tell(happening: Happening, store: RoomStore): string {
  const words = raceWords.value.happenings;
  // Isolated, so that a name in a right-to-left script can't reorder the sentence.
  const nameOf = (side: Side): string => `\u2068${sideName(side, store)}\u2069`;
  const name = nameOf(happening.side);
  switch (happening.kind) {
    case "overtake":
      return happening.place === 1
        ? words.leads(name)
        : words.passes(name, nameOf(happening.passed));
    case "finish":
      return words.finishes(name, happening.place);
    default:
      return words[happening.kind](name);
  }
}
