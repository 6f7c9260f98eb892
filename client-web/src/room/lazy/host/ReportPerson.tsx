import type { JSX } from "preact";
import { type Reportable, ReportDialog, reportableNames } from "../../../ui/report/Report";
import { reportWords } from "../../../ui/report/words";
import type { DialogProps, Managing } from "../../store";

/** Reports a person's message or name, or the names that a host has given. */
export function ReportPerson(props: DialogProps & Managing & { name: string }): JSX.Element {
  const { store, player, message, name, onClose } = props;
  const { room, tournament } = store.state;
  const words = reportWords.value;
  const options: Reportable[] = [];
  if (message) {
    const title = words.message(name, message.text);
    options.push({ title, about: { kind: "message", room: store.id, n: message.n } });
  }
  // A name that the host gave isn't its bearer's doing.
  const isRenamed = room?.renamed.includes(player);
  if (!isRenamed) options.push(...reportableNames([{ id: player, name }]));
  const seat = room?.seats.find((one) => one.player === player)?.seat;
  const isHost = seat !== undefined && (seat === room?.host || seat === room?.owner);
  if (isRenamed || (isHost && (room?.name || tournament || room?.renamed.length))) {
    options.push({ title: words.room, about: { kind: "room", room: store.id } });
  }
  return <ReportDialog options={options} onClose={onClose} />;
}
