// Things that a player can ask for from more than one place, with the questions that guard them.
import { t } from "../i18n";
import { isHost } from "../session/state";
import type { Visit } from "./visit";

export function isRunning({ state }: Visit): boolean {
  return state.game !== null && state.game.phase !== "over";
}

export function isAlone({ state }: Visit): boolean {
  return (
    state.room?.seats.every(({ seat, seated, bot }) => !seated || bot || seat === state.seat) ??
    false
  );
}

/** Whether a new board can replace this one without taking a game from anyone else. */
export function canRestartAtOnce(visit: Visit): boolean {
  const isRace = visit.state.room?.settings.mode === "race";
  return !isRace && isHost(visit.state) && (isAlone(visit) || !isRunning(visit));
}

export function restart(visit: Visit): void {
  if (canRestartAtOnce(visit) || !isRunning(visit)) {
    visit.send({ op: "start" });
    return;
  }
  visit.dialog.value = {
    ...t.value.room.confirmRestart,
    onConfirm: () => {
      if (isRunning(visit)) visit.send({ op: "end" });
      visit.send({ op: "start" });
    },
  };
}

export function openDialog(visit: Visit, dialog: Visit["dialog"]["value"]): () => void {
  return () => {
    visit.dialog.value = dialog;
  };
}
