// What a screen reader hears of the room. The board and the cards speak for themselves.
import { announce } from "../board/announce";
import type { ServerEvent } from "../generated/protocol";
import { t } from "../i18n";
import type { RoomState } from "../session/state";
import { playSound } from "../sound";
import { preciseTime } from "../ui/format";
import type { Visit } from "./visit";

/** In a bigger room, telling of every arrival and finish would drown out the game. */
const SMALL_ROOM = 8;

export function narrate(visit: Visit, event: ServerEvent, before: RoomState): void {
  const { room: words, race } = t.value;
  const small = (before.room?.seats.length ?? 0) <= SMALL_ROOM;
  switch (event.ev) {
    case "game":
      if (event.game.phase === "countdown") announce(race.getReady);
      else if (before.game?.phase === "countdown" && before.game.id === event.game.id) {
        announce(race.go);
        playSound("go");
      } else if (before.game) announce(words.newBoard);
      break;
    case "cells":
      if (event.undo) announce(t.value.assist.undone(visit.nameOf(event.by)));
      if (event.lives && (event.by === before.seat || !before.game?.race)) {
        announce(words.livesLeft(event.lives));
      }
      break;
    case "finished":
      if (small || event.seat === before.seat) {
        announce(`${visit.nameOf(event.seat)}: ${race.outcomes[event.outcome]}`);
      }
      if (event.closes_at_ms !== null && before.game?.race?.closes_at_ms === null) {
        announce(race.closesIn(Math.round((event.closes_at_ms - event.ms) / 1000)));
      }
      break;
    case "over": {
      if (event.pairs) break;
      const place = event.standings?.find(({ seat }) => seat === before.seat)?.place;
      const title = event.standings ? race.verdict(place) : words.results[event.result];
      announce(`${title} ${preciseTime(event.ms)}`);
      break;
    }
    case "room":
      for (const { seat, name, seated } of small ? event.room.seats : []) {
        const was = before.room?.seats.some((one) => one.seat === seat && one.seated);
        if (seated && !was) announce(words.joined(name));
      }
      if (event.room.host === before.seat && before.room?.host !== before.seat) {
        if (before.seat !== null) announce(words.youAreHost);
      }
      break;
    case "chat":
      if (event.message.player === before.player) break;
      announce(`${event.message.name}: ${event.message.text}`);
      playSound("message");
      break;
  }
}
