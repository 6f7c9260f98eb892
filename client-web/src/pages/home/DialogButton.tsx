import type { FunctionComponent, JSX } from "preact";
import { useState } from "preact/hooks";
import type { OnDemand } from "../../base/onDemand";
import { showFailure } from "../../ui/Toast";

interface DialogButtonProps<Props> {
  label: string;
  code: OnDemand<FunctionComponent<Props & { onClose(): void }>>;
  props: Props;
}

/** A small button that loads and opens a dialog. */
export function DialogButton<Props>({ label, code, props }: DialogButtonProps<Props>): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const open = (): unknown => code.load().then(() => setOpen(true), showFailure);
  return (
    <>
      <button type="button" class="button quiet small" onClick={open}>
        {label}
      </button>
      {isOpen && code.value && <code.value {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
