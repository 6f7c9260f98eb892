import { Fragment, type JSX } from "preact";
import { t } from "../../base/words";
import type { Seat, Tournament } from "../../generated/protocol";
import { SideLabel } from "../../modes/race/results";
import { raceWords } from "../../modes/race/words";
import { type Line, linesOf, namesOf } from "./describe";
import { tournamentWords } from "./words";
import "./tournament.css";

/** More would crowd out the names. */
const ROUNDS_SHOWN = 6;

interface TableProps {
  tournament: Tournament;
  /** The viewer's, whose line is marked. */
  seat?: Seat | null;
}

/** The running table, with the latest rounds' points and a line where each cut falls. */
export function Table({ tournament, seat = null }: TableProps): JSX.Element {
  const words = tournamentWords.value;
  const race = raceWords.value;
  const { rounds, rounds_played } = tournament;
  const lines = linesOf(tournament);
  if (lines.length === 0) return <p class="empty">{words.noRacers}</p>;
  const names = namesOf(tournament);
  const shown = [...rounds.keys()].slice(Math.max(0, rounds_played - ROUNDS_SHOWN), rounds_played);
  const keep = rounds[rounds_played]?.keep;
  const dividerAbove = ({ cut_after }: Line, index: number): string | false => {
    if (cut_after) return cut_after !== lines[index - 1]?.cut_after && words.outIn(cut_after);
    if (index === 0) return Boolean(rounds[rounds_played - 1]?.keep) && words.afresh;
    return index === keep && words.cutLine(keep);
  };
  const roundClass = (index: number): string => (index === rounds_played - 1 ? "" : "extra");
  return (
    <table class="card table ranked tournament-table">
      <thead>
        <tr>
          <th>#</th>
          <th>{tournament.teams ? race.team : race.racer}</th>
          {shown.map((index) => (
            <th key={index} class={roundClass(index)} aria-label={words.round(index + 1)}>
              {words.roundShort(index + 1)}
            </th>
          ))}
          <th class="extra">{words.time}</th>
          <th>{race.points}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line, index) => (
          <Fragment key={line.seat}>
            {dividerAbove(line, index) && (
              <tr class="divider" data-cut={index === keep && line.cut_after === null}>
                <td colSpan={shown.length + 4}>{dividerAbove(line, index)}</td>
              </tr>
            )}
            <tr data-own={seat !== null && line.seats.includes(seat)}>
              <td>{line.place}</td>
              <th scope="row">
                <SideLabel side={line} names={names} />
              </th>
              {shown.map((round) => (
                <td key={round} class={`gain ${roundClass(round)}`}>
                  {gainOf(line, round)}
                </td>
              ))}
              <td class="gain extra">{t.value.common.seconds((line.time_ms / 1000).toFixed(1))}</td>
              <td class="total">{line.points}</td>
            </tr>
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

function gainOf({ rounds, cut_after }: Line, round: number): JSX.Element | string {
  const score = rounds[round];
  if (score) return `+${score.points}`;
  if (cut_after && round >= cut_after) return "";
  return (
    <span role="img" aria-label={tournamentWords.value.absent} title={tournamentWords.value.absent}>
      –
    </span>
  );
}

export function Rules(): JSX.Element {
  const words = tournamentWords.value;
  return (
    <details class="tournament-rules">
      <summary>{words.rulesTitle}</summary>
      <p class="hint">{words.rules}</p>
    </details>
  );
}
