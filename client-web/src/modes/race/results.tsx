// The pieces of a race's results that a tournament and the presenter screen show too.
import type { JSX } from "preact";
import { percent, preciseTime } from "../../base/format";
import { t } from "../../base/words";
import type { Seat, Standing, Summary } from "../../generated/protocol";
import { safeCells } from "../../minesweeper/counts";
import { SideBadge, sideName } from "../../room/lazy/teams/SideBadge";
import { type Entry, isTeam, type Names, type Side } from "../../room/lazy/teams/sides";
import type { Game } from "../../session/game";
import { raceWords } from "./words";
import "./results.css";

export function resultOf({ outcome, ms, opened }: Standing, game: Game): string {
  if (outcome === "cleared") return preciseTime(ms);
  return `${raceWords.value.outcomes[outcome]} · ${percent(opened, safeCells(game))}`;
}

/** How the race ended for whoever has `seat`. */
export function verdictOf({ result, standings }: Summary, seat: Seat | null): string {
  const own = standings?.find((one) => one.seat === seat);
  const words = raceWords.value;
  if (result === "aborted") return t.value.room.results.aborted;
  if (!own) return words.isOver;
  if (result === "draw") return words.draw;
  return (isTeam(own) ? words.teamVerdict : words.verdict)(own.place);
}

/** A side's badge and name, and a team's racers. */
export function SideLabel({ side, names }: { side: Side; names: Names }): JSX.Element {
  return (
    <span class="row">
      <SideBadge side={side} />
      <span class="side-name">
        <bdi>{sideName(side, names)}</bdi>
        {isTeam(side) && <Members side={side} names={names} />}
      </span>
    </span>
  );
}

export function Members({ side, names }: { side: Side; names: Names }): JSX.Element {
  return (
    <small class="members">
      {side.seats.map((seat, nth) => (
        <span key={seat}>
          {nth > 0 && ", "}
          <bdi>{names.nameOf(seat)}</bdi>
        </span>
      ))}
    </small>
  );
}

interface StepsProps<T> {
  /** Best first. */
  sides: T[];
  names: Names;
  detail(side: T): string;
}

/** The first three on a podium's steps. */
export function Steps<T extends Entry & { place: number }>(props: StepsProps<T>): JSX.Element {
  const { sides, names, detail } = props;
  return (
    <ol class="podium">
      {sides.slice(0, 3).map((side) => (
        <li key={side.seat} data-place={side.place}>
          <SideBadge side={side} />
          <bdi>{sideName(side, names)}</bdi>
          <small>{detail(side)}</small>
          <b>{side.place}</b>
        </li>
      ))}
    </ol>
  );
}
