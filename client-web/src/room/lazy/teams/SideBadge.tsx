// How a side is told apart: a player by their seat's letter, and a team by its shape and colour.
import type { JSX } from "preact";
import { seatStyle } from "../../../board/seats";
import type { Team } from "../../../generated/protocol";
import { SeatBadge } from "../../../ui/SeatBadge";
import { type Entry, isTeam, type Names } from "./sides";
import { teamWords } from "./words";
import "./teams.css";

/** In the order of the teams' names. The colours take white, and the shapes are 24 by 24. */
const TEAMS = [
  ["#c62828", "M12 5l8 14H4z"],
  ["#1d5fc9", "M12 5a7 7 0 100 14 7 7 0 000-14z"],
  ["#2e7d32", "M6 6h12v12H6z"],
  ["#b45309", "M12 3l8 9-8 9-8-9z"],
  ["#6d3fd0", "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.3-5.6-3.3-5.6 3.3 1.4-6.3L3 9.6 9.3 9z"],
  ["#0f766e", "M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5z"],
  ["#be2f7c", "M12 20l-7-7a4.5 4.5 0 017-6 4.5 4.5 0 017 6z"],
  ["#56657a", "M8 5h8l4 7-4 7H8l-4-7z"],
] as const;

export function teamStyle(team: Team): { colour: string; shape: string } {
  const [colour, shape] = TEAMS[team] ?? TEAMS[0];
  return { colour, shape };
}

export function teamName(team: Team): string {
  return teamWords.value.teamNames[team] ?? "";
}

export function TeamBadge({ team }: { team: Team }): JSX.Element {
  const { colour, shape } = teamStyle(team);
  return (
    <svg
      class="badge team-badge"
      viewBox="0 0 24 24"
      style={{ background: colour }}
      aria-hidden="true"
    >
      <path d={shape} />
    </svg>
  );
}

export function SideBadge({ side }: { side: Entry }): JSX.Element {
  return isTeam(side) ? <TeamBadge team={side.team} /> : <SeatBadge seat={side.seat} />;
}

/** Sets `--seat` for an element that is drawn in a side's colour. */
export function sideColour(side: Entry): Record<string, string> {
  return { "--seat": (isTeam(side) ? teamStyle(side.team) : seatStyle(side.seat)).colour };
}

export function sideName(side: Entry, names: Names): string {
  return isTeam(side) ? teamName(side.team) : names.nameOf(side.seat);
}
