import type { JSX } from "preact";
import { onDemand } from "../base/onDemand";
import { Confirm } from "../ui/Dialog";
import { openDialog } from "./actions";
import { HostDialog } from "./HostDialog";
import { InviteDialog } from "./InviteDialog";
import type { PolicyParts, ScreenProps } from "./policy";
import { useDialogCode } from "./useDialogCode";

/** Shows whichever dialog the store has open. */
export function RoomDialog(props: ScreenProps & { policy?: PolicyParts }): JSX.Element | null {
  const { store, policy } = props;
  const dialog = store.dialog.value;
  const close = openDialog(store, null);
  if (dialog === "invite") return <InviteDialog store={store} onClose={close} />;
  if (dialog === "settings" && policy?.Settings) {
    return <policy.Settings store={store} onClose={close} />;
  }
  if (dialog === "settings" || dialog === "bot") return <SetupDialog {...props} onClose={close} />;
  if (dialog === "options" || (dialog && "player" in dialog)) {
    return <HostDialog store={store} about={dialog} onClose={close} />;
  }
  if (dialog && "Dialog" in dialog) return <dialog.Dialog store={store} onClose={close} />;
  return dialog && <Confirm {...dialog} onClose={close} />;
}

const setupDialogs = onDemand(() => import("./lazy/dialogs"));

function SetupDialog(props: ScreenProps & { onClose(): void }): JSX.Element | null {
  const dialogs = useDialogCode(setupDialogs, props.onClose);
  if (!dialogs) return null;
  const { BotDialog, SettingsDialog } = dialogs;
  if (props.store.dialog.value === "bot") return <BotDialog {...props} />;
  return <SettingsDialog {...props} settings={props.room.settings} />;
}
