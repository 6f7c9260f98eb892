// A tournament in words.
import { t } from "../../base/words";
import type { Round, Seat, Tournament, TournamentStanding } from "../../generated/protocol";
import { describeMineSize } from "../../minesweeper/settings";
import { sideName } from "../../room/lazy/teams/SideBadge";
import { isTeam, type Names, type Side, sidesOf } from "../../room/lazy/teams/sides";
import { namesBySeat } from "../../ui/namesakes";
import { tournamentWords } from "./words";

/** A line of the table: a racer, or a team. */
export type Line = Side<TournamentStanding>;

const MEDALS = ["🥇", "🥈", "🥉"];
const LINES_SHARED = 10;

export function linesOf({ standings }: Tournament): Line[] {
  return sidesOf(standings);
}

export function lineAt(tournament: Tournament, seat: Seat | null): Line | undefined {
  return linesOf(tournament).find(({ seats }) => seat !== null && seats.includes(seat));
}

/** The table has names for those who have left the room too. */
export function namesOf({ standings }: Tournament): Names {
  return { nameOf: namesBySeat(standings) };
}

/** Whether it is the last round, and stands alone after a cut. `index` counts from 0. */
function isFinal({ rounds }: Tournament, index: number): boolean {
  return index === rounds.length - 1 && Boolean(rounds[index - 1]?.keep);
}

export function roundName(tournament: Tournament, index: number): string {
  const words = tournamentWords.value;
  return isFinal(tournament, index)
    ? words.final
    : words.roundOf(index + 1, tournament.rounds.length);
}

export function boardOf({ settings }: Round): string {
  return settings.level ? t.value.settings.levels[settings.level] : describeMineSize(settings);
}

/** What is at stake in a round. */
export function stakeOf({ rounds }: Tournament, index: number): string {
  const words = tournamentWords.value;
  const keep = rounds[index]?.keep;
  if (keep) return words.goOn(keep);
  return index === rounds.length - 1 ? words.decides : words.forPoints;
}

/** How a line did: its points, or the round that it went out in. */
export function outcomeOf({ points, cut_after }: Line): string {
  return cut_after ? tournamentWords.value.outIn(cut_after) : t.value.room.points(points);
}

/** A zero-width space keeps a chat service from reading a name as a mention or a link. */
function inert(text: string): string {
  return text.replace(/[@<:]|\.(?=\S)/g, "$&\u200b");
}

/** The top of the table, to paste into a chat. */
export function shareText(tournament: Tournament, url: string): string {
  const names = namesOf(tournament);
  const lines = linesOf(tournament)
    .slice(0, LINES_SHARED)
    .map((line) => {
      const racers = isTeam(line) ? ` (${line.seats.map(names.nameOf).join(", ")})` : "";
      const place = (tournament.finished && MEDALS[line.place - 1]) || `${line.place}.`;
      return `${place} ${inert(sideName(line, names) + racers)} · ${outcomeOf(line)}`;
    });
  return [`🏆 ${inert(tournament.name)}`, ...lines, url].join("\n");
}
