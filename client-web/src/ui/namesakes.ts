// Telling apart the people in one room or game who go by the same name.
import { computed } from "@preact/signals";
import { seatStyle } from "../board/seats";
import type { ChatMessage, PlayerId, RoomView, Seat, SeatView } from "../generated/protocol";
import { botTag, seatName } from "./seatName";

/** Anyone who is shown by name. Someone who has never had a seat has none here. */
type Person = Pick<SeatView, "player" | "name"> & Partial<Pick<SeatView, "bot">> & { seat?: Seat };

/** What follows each namesake's name, as in " (B)", or a bot account's. Nobody else has an entry. */
export type Tags = Partial<Record<PlayerId, string>>;

/** Names that read alike are one name, and so are those that imitate a tag. */
function plain(name: string): string {
  const seen = name.normalize("NFKC").replace(/[\s\p{DI}]/gu, "");
  return seen.toLowerCase().replace(/(\(([a-z]{1,2}|#\w+)\))+$/, "");
}

/**
 * A tag is the letter on the seat's badge, or else the start of the player's id. So it is the same
 * on every screen, and after a reload. A player who is listed twice counts as they first appear.
 */
export function tagNamesakes(people: readonly Person[]): Tags {
  const seen = new Set<PlayerId>();
  const firstWith = new Map<string, Person>();
  const tags: Tags = {};
  for (const person of people) {
    if (seen.has(person.player)) continue;
    seen.add(person.player);
    const name = plain(seatName(person));
    const first = firstWith.get(name);
    if (!first) firstWith.set(name, person);
    for (const { player, seat } of first ? [first, person] : []) {
      tags[player] = ` (${seat === undefined ? `#${player.slice(0, 4)}` : seatStyle(seat).label})`;
    }
  }
  for (const player of seen) {
    if (botTag(player)) tags[player] = botTag(player) + (tags[player] ?? "");
  }
  return tags;
}

/** Gives the name to show for each seat, in a replay or a table of results. */
export function namesBySeat(people: readonly Person[]): (seat: Seat) => string {
  const tags = tagNamesakes(people);
  return (seat) => {
    const one = people.find((person) => person.seat === seat);
    return seatName(one && { ...one, tag: tags[one.player] });
  };
}

interface People {
  room: RoomView | null;
  chat: readonly ChatMessage[];
}

/**
 * The same state, with tags for the namesakes among its players, spectators and those who have
 * spoken. A seat carries its tag for `seatName`, which may have to translate the name first.
 */
export function tellingNamesakesApart<State extends People>(state: State): State {
  // As text, so that a message which changes no tag doesn't redraw all that shows the room.
  const tagsText = computed(() => {
    const { room, chat } = state;
    const watchers = room?.named_watchers.map(({ id, name }) => ({ player: id, name })) ?? [];
    const authors = chat.map(({ player, name }) => ({ player, name }));
    return JSON.stringify(tagNamesakes([...(room?.seats ?? []), ...watchers, ...authors]));
  });
  const tags = computed((): Tags => JSON.parse(tagsText.value));
  const tagged = <One extends { name: string }>(one: One, player: PlayerId): One => {
    const tag = tags.value[player];
    return tag ? { ...one, name: seatName({ name: one.name, tag }) } : one;
  };
  const room = computed(
    () =>
      state.room && {
        ...state.room,
        seats: state.room.seats.map((one) => ({ ...one, tag: tags.value[one.player] })),
        named_watchers: state.room.named_watchers.map((one) => tagged(one, one.id)),
      },
  );
  const chat = computed(() => state.chat.map((one) => tagged(one, one.player)));
  return Object.defineProperties({} as State, {
    ...Object.getOwnPropertyDescriptors(state),
    room: { enumerable: true, get: () => room.value },
    chat: { enumerable: true, get: () => chat.value },
  });
}
