import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { onDemand } from "../base/onDemand";
import { isHost } from "../session/state";
import { showFailure } from "../ui/Toast";
import type { Managing, RoomProps } from "./store";

const tools = onDemand(() => import("./lazy/host"));

/** Loads one of the host's dialogs, or for a guest a report. It closes if a host stops being one. */
export function HostDialog(
  props: RoomProps & { about: "options" | Managing; onClose(): void },
): JSX.Element | null {
  const { store, about, onClose } = props;
  const [wasHost] = useState(isHost(store.state));
  const isAllowed = isHost(store.state) || !wasHost;
  useLayoutEffect(() => {
    if (isAllowed) tools.load().catch(showFailure);
    if (!isAllowed || tools.failed) onClose();
  }, [isAllowed, tools.failed]);
  if (!tools.value) return null;
  const { OptionsDialog, PersonDialog } = tools.value;
  return about === "options" ? (
    <OptionsDialog {...props} />
  ) : (
    <PersonDialog {...props} {...about} />
  );
}
