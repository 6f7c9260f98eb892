import type { JSX } from "preact";
import { onDemand } from "../base/onDemand";
import { t } from "../base/words";
import type { ClientMessage } from "../generated/protocol";
import { isHost, isPlaying } from "../session/state";
import { gameTraits } from "../settings/describe";
import type { Confirmation } from "../ui/Dialog";
import { useLoad } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { showFailure } from "../ui/Toast";
import { isAlone, isRunning, openDialog } from "./actions";
import { isSmallRoom } from "./narrate";
import { Offers } from "./Offers";
import type { ScreenProps } from "./policy";

const history = onDemand(() => import("./lazy/history/History"));

/** The room's settings, and the buttons for managing the room and one's own seat. */
export function RoomControls(props: ScreenProps & { seatsAreOpen: boolean }): JSX.Element {
  const { store, room, modes, title } = props;
  const mode = modes[room.settings.mode];
  const { state } = store;
  const { game, seat, waiting } = state;
  const words = t.value.room;
  const send = (message: ClientMessage) => () => store.send(message);
  const confirm = (
    question: Omit<Confirmation, "onConfirm">,
    message: ClientMessage,
  ): (() => void) => openDialog(store, { ...question, onConfirm: send(message) });

  const host = isHost(state);
  const competing = isPlaying(state) && game !== null && modes[game.mode].reducer.isContest(game);
  const entered = competing || game?.phase === "countdown";
  const canChangeSeat = !store.watchOnly && !state.superseded && props.seatsAreOpen;
  const inPlay = seat !== null || waiting;
  const stand: ClientMessage = { op: "stand" };
  const openHistory = (): unknown =>
    history.load().then(({ HistoryDialog }) => {
      store.dialog.value = { Dialog: (dialog) => <HistoryDialog {...dialog} modes={modes} /> };
    }, showFailure);
  // In a crowd, everyone would ask for it at the same moment.
  const showsEvening = room.host !== null && isSmallRoom(state);
  useLoad(showsEvening && game?.summary ? history : undefined);
  const EveningLine = history.value?.EveningLine;
  const buttons: [shown: boolean, label: string, onClick: () => void][] = [
    [host, words.changeSettings, openDialog(store, "settings")],
    [host && mode.allowsBots, t.value.bots.add, openDialog(store, "bot")],
    [host, room.locked ? words.unlock : words.lock, send({ op: "lock", locked: !room.locked })],
    [
      host && isRunning(store) && !isAlone(store),
      words.end,
      confirm(words.confirmEnd, { op: "end" }),
    ],
    [competing, words.resign, confirm(words.confirmResign, { op: "resign" })],
    [
      canChangeSeat && inPlay && !isAlone(store),
      words.stand,
      entered ? confirm(words.confirmResign, stand) : send(stand),
    ],
    [canChangeSeat && !inPlay, words.sit, send({ op: "sit" })],
  ];
  const traits = [
    room.name && title,
    ...gameTraits(mode, room.settings),
    room.locked && words.locked,
    room.watch_locked && words.watchLocked,
  ].filter(Boolean);
  return (
    <section class="room-controls">
      <div class="row spread">
        <h2 class="grow">
          <bdi>{room.name ?? title}</bdi>
        </h2>
        {room.host !== null && (
          <IconButton icon="history" label={words.history} onClick={openHistory} />
        )}
        {host && (
          <IconButton icon="more" label={words.options} onClick={openDialog(store, "options")} />
        )}
      </div>
      <p class="hint">{traits.join(" · ")}</p>
      {showsEvening && EveningLine && <EveningLine store={store} />}
      <div class="row wrap">
        {buttons.map(
          ([shown, label, onClick]) =>
            shown && (
              <button type="button" class="button small" onClick={onClick}>
                {label}
              </button>
            ),
        )}
        {host && <Offers store={store} place="controls" />}
      </div>
      {host && room.locked && !room.watch_locked && (
        <div class="row">
          <p class="hint grow">{words.watchStillOpen}</p>
          <button
            type="button"
            class="button small"
            onClick={send({ op: "lock_watching", locked: true })}
          >
            {words.closeWatchLink}
          </button>
        </div>
      )}
    </section>
  );
}
