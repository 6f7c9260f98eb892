import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Lies between a panel that has slid out and the board. A tap on it, or Escape, closes the panel. */
export function PanelScrim({ open, onClose }: { open: boolean; onClose(): void }): JSX.Element {
  useLayoutEffect(() => {
    if (!open) return undefined;
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      // In a dialog, the key is the dialog's.
      if (key !== "Escape" || document.querySelector("dialog[open]")) return;
      onClose();
      document.querySelector<HTMLElement>(".panel-toggle")?.focus();
    };
    addEventListener("keydown", closeOnEscape);
    return () => removeEventListener("keydown", closeOnEscape);
  }, [open]);
  return <div class="panel-scrim" aria-hidden="true" onClick={onClose} />;
}
