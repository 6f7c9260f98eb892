import { t } from "../base/words";
import type { PlayerId, Strength } from "../generated/protocol";

interface Named {
  name: string;
  bot?: Strength | null;
  /** What tells a namesake apart. The seats in a `RoomStore`'s state have it. */
  tag?: string;
}

/** A seat's name. Bots and deleted players have none, so theirs is translated. */
export function seatName(one: Named | undefined): string {
  const name = one?.bot ? t.value.bots.strengths[one.bot].name : one?.name;
  return (name || t.value.room.nameless) + (one?.tag ?? "");
}

/** What follows a bot account's name, and nobody else's. Its id is a version 8 UUID. */
export function botTag(id: PlayerId): string {
  return id[14] === "8" ? ` [${t.value.bots.label}]` : "";
}
