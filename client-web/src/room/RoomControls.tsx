import type { JSX } from "preact";
import type { ClientMessage } from "../generated/protocol";
import { t } from "../i18n";
import { isContest } from "../session/game";
import { isHost, isPlaying } from "../session/state";
import { gameTitle, gameTraits } from "../settings/describe";
import type { Question } from "../ui/Dialog";
import { isAlone, isRunning, openDialog } from "./actions";
import type { VisitProps } from "./visit";

/** The room's rules, and all that the viewer may do about the room and their place in it. */
export function RoomControls({ visit }: VisitProps): JSX.Element | null {
  const { state } = visit;
  const { room, game, seat, waiting } = state;
  if (!room) return null;
  const words = t.value.room;
  const send = (message: ClientMessage) => () => visit.send(message);
  const confirm = (question: Omit<Question, "onConfirm">, message: ClientMessage): (() => void) =>
    openDialog(visit, { ...question, onConfirm: send(message) });

  const host = isHost(state);
  const competing = isPlaying(state) && game !== null && isContest(game);
  const entered = competing || game?.phase === "countdown";
  const seatsOpen = !visit.watchOnly && !state.superseded && !(room.kind === "quick" && game);
  const inPlay = seat !== null || waiting;
  const stand: ClientMessage = { op: "stand" };
  const buttons: [shown: boolean, label: string, onClick: () => void][] = [
    [host, words.changeSettings, openDialog(visit, "settings")],
    [host && room.settings.mode !== "pairs", t.value.bots.add, openDialog(visit, "bot")],
    [host, room.locked ? words.unlock : words.lock, send({ op: "lock", locked: !room.locked })],
    [
      host && isRunning(visit) && !isAlone(visit),
      words.end,
      confirm(words.confirmEnd, { op: "end" }),
    ],
    [competing, t.value.race.resign, confirm(t.value.race.confirmResign, { op: "resign" })],
    [
      seatsOpen && inPlay && !isAlone(visit),
      words.stand,
      entered ? confirm(t.value.race.confirmResign, stand) : send(stand),
    ],
    [seatsOpen && !inPlay, words.sit, send({ op: "sit" })],
  ];
  const traits = [...gameTraits(room.settings), ...(room.locked ? [words.locked] : [])];
  return (
    <section class="room-controls">
      <h2>{gameTitle(room.kind, room.settings)}</h2>
      <p class="hint">{traits.join(" · ")}</p>
      <div class="row wrap">
        {buttons.map(
          ([shown, label, onClick]) =>
            shown && (
              <button type="button" class="button small" onClick={onClick}>
                {label}
              </button>
            ),
        )}
      </div>
    </section>
  );
}
