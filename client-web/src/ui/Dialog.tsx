import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../base/words";
import { IconButton } from "./Icon";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing, unlike removing, gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);
  // The event comes late, and one for a dialog that has gone would close the next.
  const onClosed = (): unknown => ref.current && onClose();
  return (
    <dialog ref={ref} class="dialog" aria-label={title} onClose={onClosed}>
      <div class="row spread">
        <h2>{title}</h2>
        <IconButton icon="close" label={t.value.common.close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

export interface Confirmation {
  title: string;
  text: string;
  /** The words on the button that goes ahead. */
  verb: string;
  onConfirm(): void;
}

export function Confirm(props: Confirmation & { onClose(): void }): JSX.Element {
  const { title, text, verb, onConfirm, onClose } = props;
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="row end">
        <button type="button" class="button" autofocus onClick={onClose}>
          {t.value.common.cancel}
        </button>
        <button type="button" class="button danger" onClick={confirm}>
          {verb}
        </button>
      </div>
    </Dialog>
  );
}
