import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../base/words";
import type { Standing } from "../../generated/protocol";
import { safeCells } from "../../minesweeper/counts";
import { ResultFigures } from "../../minesweeper/result/ResultFigures";
import { efficiencyOf, speedOf } from "../../minesweeper/StatsList";
import { Celebration } from "../../room/Celebration";
import { isTeam, type Side, sidesOf } from "../../room/lazy/teams/sides";
import type { GameProps } from "../../room/mode";
import { RankedResultOffer } from "../../room/RankedResultOffer";
import { ReplayButton } from "../../room/ReplayButton";
import { hasEarlierScores, Overall } from "./Overall";
import { ProgressChart } from "./ProgressChart";
import { resultOf, SideLabel, Steps, verdictOf } from "./results";
import { Series } from "./series";
import { raceWords } from "./words";

/** The results of the last race. After a rematch, the overall table stands beside them. */
export function Podium({ store, game }: GameProps): JSX.Element | null {
  const series = useContext(Series);
  const { summary } = game;
  if (!summary) return null;
  const { seat } = store.state;
  const sides = sidesOf(summary.standings ?? []);
  const own = sides.find(({ seats }) => seat !== null && seats.includes(seat));
  const words = raceWords.value;
  const showsOverall = !series && hasEarlierScores({ store, game });
  const chart = summary.ms > 0 && sides.length > 0 && (
    <ProgressChart sides={sides} ms={summary.ms} safeCells={safeCells(game)} own={own} />
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the results must scroll by keyboard
    <section class="scroller" tabIndex={0} aria-label={words.views.results}>
      <div class="race-results" data-overall={showsOverall}>
        <div class="stack">
          <h2>{verdictOf(summary, seat)}</h2>
          {summary.result !== "aborted" && (
            <Steps sides={sides} names={store} detail={(side) => resultOf(side, game)} />
          )}
          <ReplayButton store={store} />
          <Celebration store={store} />
          <RankedResultOffer store={store} />
        </div>
        {showsOverall ? <Overall store={store} game={game} /> : chart}
        {sides.length > 0 && <StandingsTable store={store} game={game} sides={sides} own={own} />}
        {showsOverall && chart}
        {own && (
          <div class="card stack own-stats">
            <h3>{isTeam(own) ? words.teamBoard : words.views.own}</h3>
            <ResultFigures stats={own.stats} />
          </div>
        )}
      </div>
    </section>
  );
}

type TableProps = GameProps & { sides: Side<Standing>[]; own?: Side<Standing> };

function StandingsTable({ store, game, sides, own }: TableProps): JSX.Element {
  const words = raceWords.value;
  const { stats } = t.value;
  return (
    <table class="card table ranked standings">
      <thead>
        <tr>
          <th>#</th>
          <th>{sides.some(isTeam) ? words.team : words.racer}</th>
          <th>{words.result}</th>
          <th class="extra">{stats.speed}</th>
          <th class="extra">{stats.efficiency}</th>
          <th>{words.points}</th>
        </tr>
      </thead>
      <tbody>
        {sides.map((side) => (
          <tr key={side.seat} data-own={side === own}>
            <td>{side.place}</td>
            <th scope="row">
              <SideLabel side={side} names={store} />
            </th>
            <td>{resultOf(side, game)}</td>
            <td class="extra">{speedOf(side.stats)}</td>
            <td class="extra">{efficiencyOf(side.stats)}</td>
            <td>+{side.points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
