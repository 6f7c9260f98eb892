// Checks and actions that several of the room's components share.
import { announcement } from "../base/announcement";
import { readClock } from "../base/clock";
import { usingTouch } from "../base/device";
import { t } from "../base/words";
import type { PlayerId } from "../generated/protocol";
import { isHost } from "../session/state";
import type { RoomStore } from "./store";

/** Someone who wants a better opening starts again sooner than this. */
const WORTH_KEEPING_MS = 5_000;

export function isRunning({ state }: RoomStore): boolean {
  return state.game !== null && state.game.phase !== "over";
}

/** Whether a game is running that began without the viewer. */
export function isLeftOut(store: RoomStore): boolean {
  return isRunning(store) && store.state.participation === "left_out";
}

/** Whether the viewer neither has a seat nor waits for one. */
export function isOnlyWatching({ state }: RoomStore): boolean {
  return state.seat === null && !state.waiting && !state.superseded;
}

/** Whether no other person has a seat. Bots don't count. */
export function isAlone({ state }: RoomStore): boolean {
  return (
    state.room?.seats.every(({ seat, seated, bot }) => !seated || bot || seat === state.seat) ??
    false
  );
}

/** Whether a new board can replace this one without taking a game from anyone else. */
export function canRestartAtOnce(store: RoomStore): boolean {
  return isHost(store.state) && (isAlone(store) || !isRunning(store));
}

/** Whether a finger is about to end a game that has gone on too long to lose by a slip. */
export function mayBeStrayTap(store: RoomStore): boolean {
  const { game } = store.state;
  const worthKeeping = !!game && readClock(game.clock, performance.now()) >= WORTH_KEEPING_MS;
  return usingTouch.value && worthKeeping && isRunning(store);
}

/** Starts a new game. It asks first if that ends others' game or has a cost, or if a tap may have strayed. */
export function restart(store: RoomStore): void {
  const alone = canRestartAtOnce(store);
  const cost =
    store.state.game?.clock.ms || store.state.game?.clock.running
      ? store.costOfRestart?.()
      : undefined;
  if (!isRunning(store) || (alone && !cost && !mayBeStrayTap(store))) {
    store.send({ op: "start" });
    return;
  }
  const { confirmRestart, losesGame } = t.value.room;
  store.dialog.value = {
    ...confirmRestart,
    text: cost ?? (alone ? losesGame : confirmRestart.text),
    onConfirm: () => {
      if (isRunning(store)) store.send({ op: "end" });
      store.send({ op: "start" });
    },
  };
}

/** Whether the viewer can report this person, on a server that has someone to read it. */
export function canReport({ state }: RoomStore, person: PlayerId): boolean {
  return person !== state.player && !!announcement.value?.takes_reports;
}

export function openDialog(store: RoomStore, dialog: RoomStore["dialog"]["value"]): () => void {
  return () => {
    store.dialog.value = dialog;
  };
}
