import type { JSX } from "preact";
import type { Standing } from "../../generated/protocol";
import { t } from "../../i18n";
import { type Game, safeCells } from "../../session/game";
import { percent, preciseTime } from "../../ui/format";
import { SeatBadge } from "../../ui/SeatBadge";
import { efficiencyOf, StatsList, speedOf } from "../../ui/StatsList";
import { ReplayLink } from "../ReplayLink";
import type { VisitProps } from "../visit";
import { ProgressChart } from "./ProgressChart";

type PodiumProps = VisitProps & { game: Game };

function resultOf({ outcome, ms, opened }: Standing, game: Game): string {
  if (outcome === "cleared") return preciseTime(ms);
  return `${t.value.race.outcomes[outcome]} · ${percent(opened, safeCells(game))}`;
}

export function Podium({ visit, game }: PodiumProps): JSX.Element {
  const { standings = [], result, ms = 0 } = game.summary ?? {};
  const { seat } = visit.state;
  const own = standings.find((one) => one.seat === seat);
  const words = t.value.race;
  const aborted = result === "aborted";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the results must scroll by keyboard
    <section class="scroller" tabIndex={0} aria-label={words.views.results}>
      <div class="race-results">
        <div class="stack">
          <h2>{aborted ? t.value.room.results.aborted : words.verdict(own?.place)}</h2>
          {!aborted && (
            <ol class="podium">
              {standings.slice(0, 3).map((one) => (
                <li key={one.seat} data-place={one.place}>
                  <SeatBadge seat={one.seat} />
                  <bdi>{visit.nameOf(one.seat)}</bdi>
                  <small>{resultOf(one, game)}</small>
                  <b>{one.place}</b>
                </li>
              ))}
            </ol>
          )}
          <ReplayLink visit={visit} />
        </div>
        {ms > 0 && standings.length > 0 && (
          <ProgressChart standings={standings} ms={ms} safeCells={safeCells(game)} seat={seat} />
        )}
        {standings.length > 0 && <StandingsTable visit={visit} game={game} />}
        {own && (
          <div class="card stack own-stats">
            <h3>{words.views.own}</h3>
            <StatsList stats={own.stats} />
          </div>
        )}
      </div>
    </section>
  );
}

function StandingsTable({ visit, game }: PodiumProps): JSX.Element {
  const { room, seat } = visit.state;
  const { race: words, stats } = t.value;
  return (
    <table class="card table standings">
      <thead>
        <tr>
          <th>#</th>
          <th>{words.racer}</th>
          <th>{words.result}</th>
          <th class="extra">{stats.speed.name}</th>
          <th class="extra">{stats.efficiency.name}</th>
          <th>{words.score}</th>
        </tr>
      </thead>
      <tbody>
        {game.summary?.standings?.map((one) => (
          <tr key={one.seat} data-own={one.seat === seat}>
            <td>{one.place}</td>
            <th scope="row">
              <span class="row">
                <SeatBadge seat={one.seat} />
                <bdi>{visit.nameOf(one.seat)}</bdi>
              </span>
            </th>
            <td>{resultOf(one, game)}</td>
            <td class="extra">{speedOf(one.stats)}</td>
            <td class="extra">{efficiencyOf(one.stats)}</td>
            <td>
              {room?.seats.find((other) => other.seat === one.seat)?.score}{" "}
              <small>(+{one.points})</small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
