import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

export interface PrefsDialogProps {
  readonly onClose: () => void;
}

/** The preferences, as a modal dialog. It is open for as long as it is rendered. */
export function PrefsDialog({ onClose }: PrefsDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return <dialog ref={dialog} class="prefs" onClose={onClose} />;
}
