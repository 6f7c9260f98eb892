// A tournament's settings while its dialog holds them.
import type {
  Level,
  Round,
  RoundRequest,
  Settings,
  SettingsRequest,
  Tournament,
} from "../../generated/protocol";
import { raceForm } from "../../modes/race/settings";
import type { Draft } from "../../settings/draft";

export const MOST_ROUNDS = 20;
export const MOST_RACERS = 100;

export interface RoundDraft {
  /** Null for the board of the race's settings. */
  level: Level | null;
  keep: number | null;
  /** Other settings in which it differs. Only the API can set them, and an edit keeps them. */
  more: RoundRequest;
}

export interface Plan {
  name: string;
  race: Draft;
  /** Those that are still to come. */
  rounds: RoundDraft[];
  /** Null if the host starts each round. */
  breakSeconds: number | null;
  /** As a `datetime-local` field has it, or empty. */
  startsAt: string;
}

export function roundWith(keep: number | null): RoundDraft {
  return { level: null, keep, more: {} };
}

function requestOf(settings: Settings): SettingsRequest {
  return raceForm.toRequest(raceForm.toDraft(settings));
}

function toRoundDraft({ settings, keep }: Round, usual: Settings): RoundDraft {
  const { level, rows, cols, mines, ...others } = requestOf(settings);
  const usually: Record<string, unknown> = requestOf(usual);
  const differences = Object.entries(others).filter(([key, value]) => value !== usually[key]);
  const isOwnSize =
    !level && [rows, cols, mines].join() !== [usual.rows, usual.cols, usual.mines].join();
  const more = { ...Object.fromEntries(differences), ...(isOwnSize && { rows, cols, mines }) };
  return { level: settings.level === usual.level ? null : settings.level, keep, more };
}

function toLocalTime(ms: number): string {
  return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** The rounds to come, or all of them again once it has finished. */
export function planOf(tournament: Tournament, next: Settings): Plan {
  const { name, finished, rounds_played, break_ms, starts_at_ms } = tournament;
  const rounds = tournament.rounds.slice(finished ? 0 : rounds_played);
  // A round can name a level, but a custom board has to be the usual one.
  const usual = (rounds.find(({ settings }) => !settings.level) ?? rounds[0])?.settings ?? next;
  return {
    name,
    race: raceForm.toDraft(usual),
    rounds: rounds.map((round) => toRoundDraft(round, usual)),
    breakSeconds: break_ms && break_ms / 1000,
    startsAt: starts_at_ms && rounds_played === 0 ? toLocalTime(starts_at_ms) : "",
  };
}

export function toRequest({ name, race, rounds, breakSeconds, startsAt }: Plan): SettingsRequest {
  const toRound = ({ level, keep, more }: RoundDraft, index: number): RoundRequest => ({
    ...more,
    ...(level && { level, rows: undefined, cols: undefined, mines: undefined }),
    keep: (index < rounds.length - 1 && keep) || undefined,
  });
  return {
    ...raceForm.toRequest(race),
    tournament: {
      name,
      rounds: rounds.map(toRound),
      break_ms: breakSeconds === null ? undefined : breakSeconds * 1000,
      starts_at_ms: startsAt ? new Date(startsAt).getTime() : undefined,
    },
  };
}

/** The first round whose cut doesn't fall below `most` and those before it, with the most it may keep. */
export function findBadCut(
  rounds: RoundDraft[],
  most: number,
): { index: number; most: number } | undefined {
  for (const [index, { keep }] of rounds.slice(0, -1).entries()) {
    if (keep === null) continue;
    if (!Number.isInteger(keep) || keep < 2 || keep > most) return { index, most };
    most = keep - 1;
  }
  return undefined;
}
