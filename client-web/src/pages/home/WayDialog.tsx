import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keepDraft, lastDraft, type Way, type WayForm } from "../../settings/way";
import { Dialog } from "../../ui/Dialog";
import { ActionForm } from "../../ui/forms";

interface WayDialogProps {
  way: Way;
  form: WayForm;
  onClose(): void;
}

/** A way's settings, and the button that starts it. */
export function WayDialog({ way, form, onClose }: WayDialogProps): JSX.Element {
  const [draft, setDraft] = useState(() => lastDraft(way.id, form));
  const start = async (): Promise<void> => {
    await form.start(draft);
    keepDraft(way.id, draft);
  };
  return (
    <Dialog title={way.text().title} onClose={onClose}>
      <ActionForm label={form.go()} action={start}>
        {form.fields({ draft, onChange: (part) => setDraft({ ...draft, ...part }) })}
      </ActionForm>
    </Dialog>
  );
}
