import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../base/words";
import type { ClientMessage, PlayerId } from "../../../generated/protocol";
import { canManage } from "../../../session/state";
import { type Confirmation, Dialog } from "../../../ui/Dialog";
import { ActionForm } from "../../../ui/forms";
import { reportWords } from "../../../ui/report/words";
import { seatName } from "../../../ui/seatName";
import { canReport, openDialog } from "../../actions";
import type { Managing, RoomProps } from "../../store";
import { ReportPerson } from "./ReportPerson";
import { hostWords } from "./words";
import "./host.css";

type Props = RoomProps & Managing & { onClose(): void };

/**
 * What the host can do about one person, who may have left, and about one of their
 * messages. Anyone else can only report them.
 */
export function PersonDialog({ store, player, message, onClose }: Props): JSX.Element | null {
  const { room } = store.state;
  const seat = room?.seats.find((one) => one.player === player);
  // It is read once, so that the dialog keeps its title if they leave.
  const [name] = useState(() =>
    seatName(message ?? seat ?? room?.named_watchers.find(({ id }) => id === player)),
  );
  const [isRenaming, setRenaming] = useState(false);
  const [isReporting, setReporting] = useState(!canManage(store.state, player));
  if (!room) return null;
  if (isReporting) return <ReportPerson {...{ store, player, message, name, onClose }} />;
  if (isRenaming)
    return <RenameDialog store={store} player={player} name={name} onClose={onClose} />;

  const words = hostWords.value;
  const send = (op: ClientMessage) => (): void => {
    store.send(op);
    onClose();
  };
  const confirm = (question: Omit<Confirmation, "onConfirm">, op: ClientMessage): (() => void) =>
    openDialog(store, { ...question, onConfirm: () => store.send(op) });
  const action = (label: string, onClick: () => void, kind = ""): JSX.Element => (
    <button type="button" class={`button ${kind}`} onClick={onClick}>
      {label}
    </button>
  );
  const isMuted = room.muted.includes(player);
  const canHandOver = room.owner === room.host && seat?.seated && seat.online && !message;
  return (
    <Dialog title={name} onClose={onClose}>
      {message && (
        <>
          <blockquote class="quoted" dir="auto">
            {message.text}
          </blockquote>
          {action(words.deleteMessage, send({ op: "delete_message", n: message.n }))}
        </>
      )}
      {player !== store.state.player && (
        <>
          {canHandOver &&
            action(
              words.handOver,
              confirm(words.confirmHandOver(name), { op: "hand_over", player }),
            )}
          {action(
            isMuted ? words.unmute : words.mute,
            send({ op: "mute", player, muted: !isMuted }),
          )}
          {action(words.rename, () => setRenaming(true))}
          {room.renamed.includes(player) &&
            action(words.restoreName, send({ op: "rename_player", player, name: null }))}
          {canReport(store, player) && action(reportWords.value.title, () => setReporting(true))}
          {action(words.kick, confirm(words.confirmKick(name), { op: "kick", player }), "danger")}
        </>
      )}
    </Dialog>
  );
}

function RenameDialog(
  props: RoomProps & { player: PlayerId; name: string; onClose(): void },
): JSX.Element {
  const { store, player, onClose } = props;
  const [name, setName] = useState(props.name);
  const words = hostWords.value;
  const save = (): Promise<void> =>
    store.ask({ op: "rename_player", player, name }, ({ ev }) => ev === "room").then(onClose);
  return (
    <Dialog title={words.rename} onClose={onClose}>
      <ActionForm label={t.value.common.save} action={save}>
        <label class="field">
          {words.nameHere}
          <input
            value={name}
            autofocus
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <p class="hint">{words.renameHint}</p>
      </ActionForm>
    </Dialog>
  );
}
