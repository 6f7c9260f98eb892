// A race on the presenter screen.
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../base/words";
import { sideName } from "../../../room/lazy/teams/SideBadge";
import { sidesOf } from "../../../room/lazy/teams/sides";
import type { GameProps } from "../../../room/mode";
import { hasEarlierScores, overallOf } from "../Overall";
import { resultOf, Steps } from "../results";
import { raceWords } from "../words";
import { type BigRow, BigTable } from "./BigTable";
import { LiveRace } from "./LiveRace";
import "../race.css";
import "./presenter.css";

export function PresentedRace({ store, game }: GameProps): JSX.Element {
  if (game.phase !== "over") return <LiveRace store={store} game={game} />;
  const words = raceWords.value;
  const sides = sidesOf(game.summary?.standings ?? []);
  const gained = new Map(game.summary?.standings?.map(({ seat, points }) => [seat, `+${points}`]));
  const isOverall = hasEarlierScores({ store, game });
  const rows: BigRow[] = isOverall
    ? overallOf(store).map((side) => ({
        side,
        place: side.place,
        note: gained.get(side.seat),
        value: String(side.score),
      }))
    : sides.map((side) => ({ side, place: side.place, value: resultOf(side, game) }));
  return (
    <div class="big-results">
      <LastRace store={store} game={game} />
      <BigTable title={isOverall ? words.overall : words.views.results} rows={rows} names={store} />
    </div>
  );
}

/** Who won the race that has just ended, on the podium. */
export function LastRace({
  store,
  game,
  children,
}: GameProps & { children?: ComponentChildren }): JSX.Element {
  const words = raceWords.value;
  const isAborted = game.summary?.result === "aborted";
  const sides = sidesOf(game.summary?.standings ?? []);
  const [first, second] = sides;
  const winner = first && second?.place !== 1 ? words.wins(sideName(first, store)) : words.draw;
  return (
    <section class="last-race">
      <h2>{isAborted ? t.value.room.results.aborted : winner}</h2>
      {!isAborted && <Steps sides={sides} names={store} detail={(side) => resultOf(side, game)} />}
      {children}
    </section>
  );
}
