// A side is a player, or a team. The server lists players, so these group them.
import type { Outcome, Seat, Team } from "../../../generated/protocol";

export interface Entry {
  seat: Seat;
  team?: Team | null;
  outcome?: Outcome;
}

/** One of its players' entries, which speaks for them all, and their seats. */
export type Side<T extends Entry = Entry> = T & {
  /** Rising, so the first is the key of the side's board. */
  seats: [Seat, ...Seat[]];
};

export interface Names {
  nameOf(seat: Seat): string;
}

export function isTeam(entry: Entry): entry is Entry & { team: Team } {
  return typeof entry.team === "number";
}

/** In the order of the entries. */
export function sidesOf<T extends Entry>(entries: readonly T[]): Side<T>[] {
  const sides = new Map<string, Side<T>>();
  for (const entry of entries) {
    const key = isTeam(entry) ? `team ${entry.team}` : `seat ${entry.seat}`;
    const side = sides.get(key);
    const seats: Side["seats"] = side ? [...side.seats, entry.seat] : [entry.seat];
    // A team plays on without someone who has resigned.
    const speaker = side && side.outcome !== "resigned" ? side : entry;
    sides.set(key, { ...speaker, seats: seats.sort((a, b) => a - b) });
  }
  return [...sides.values()];
}

export function sideAt<T extends Entry>(
  entries: readonly T[],
  seat: Seat | null,
): Side<T> | undefined {
  const own = entries.find((entry) => entry.seat === seat);
  const isOnIt = (entry: T): boolean =>
    entry === own || (isTeam(entry) && entry.team === own?.team);
  return sidesOf(entries.filter(isOnIt))[0];
}
