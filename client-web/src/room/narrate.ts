// Sounds and screen reader announcements for a room's events. Each mode adds its own.

import { useLayoutEffect } from "preact/hooks";
import { announce } from "../base/announce";
import { playSound } from "../base/sound";
import { t } from "../base/words";
import type { Seat, ServerEvent } from "../generated/protocol";
import type { RoomState } from "../session/state";
import { seatName } from "../ui/seatName";
import { showNotice } from "../ui/Toast";
import type { RoomModes, RoomParts } from "./mode";
import type { RoomStore } from "./store";

/** In a bigger room, announcing every arrival and finish would drown out the game. */
const SMALL_ROOM = 8;

export function isSmallRoom({ room }: RoomState): boolean {
  return (room?.seats.length ?? 0) <= SMALL_ROOM;
}

export function useNarration(store: RoomStore, modes: RoomModes): void {
  useLayoutEffect(
    () =>
      store.listen((event, before) => {
        narrateRoom(store, event, before);
        const { game } = store.session.state;
        if (!game) return;
        const { roomParts } = modes[game.mode];
        const narrateGame = (parts: RoomParts): void => parts.narrate(store, event, before);
        // Events that arrive while the mode loads are narrated, in order, once it has.
        if (roomParts.value) narrateGame(roomParts.value);
        else roomParts.load().then(narrateGame, () => {});
      }),
    [],
  );
}

function narrateRoom(store: RoomStore, event: ServerEvent, before: RoomState): void {
  const words = t.value.room;
  switch (event.ev) {
    case "game":
      if (event.game.phase === "countdown") announce(words.getReady);
      else if (before.game?.phase === "countdown" && before.game.id === event.game.id) {
        announce(words.go);
        playSound("go");
      } else if (before.game && before.game.id !== event.game.id) announce(words.newBoard);
      break;
    case "room":
      for (const { seat, seated } of isSmallRoom(before) ? event.room.seats : []) {
        const was = before.room?.seats.some((one) => one.seat === seat && one.seated);
        if (seated && !was) announce(words.joined(store.nameOf(seat)));
      }
      noteChanges(store, before);
      break;
    case "welcome":
      noteChanges(store, before);
      break;
    case "chat":
      if (event.message.player === before.player) break;
      announce(`${store.state.chat.at(-1)?.name}: ${event.message.text}`);
      playSound("message");
      break;
  }
}

/** Shows a change of host, or of the viewer's name, as the roster may be out of sight. */
function noteChanges({ state: { room } }: RoomStore, { room: before, player }: RoomState): void {
  if (!room || !before) return;
  const words = t.value.room;
  const nameOf = (seat: Seat | null): string =>
    seatName(room.seats.find((one) => one.seat === seat));
  const own = room.seats.find((one) => one.player === player);
  const was = before.seats.find((one) => one.player === player);
  if (room.host !== before.host) {
    const [host, owner, isOwn] = [nameOf(room.host), nameOf(room.owner), own?.seat === room.host];
    if (room.owner === room.host) showNotice(isOwn ? words.youAreHost : words.isHost(host));
    else showNotice(isOwn ? words.youStandIn(owner) : words.standsIn(host, owner));
  } else if (own && was && own.name !== was.name && room.renamed.includes(own.player)) {
    showNotice(words.youAreRenamed(own.name));
  }
}
