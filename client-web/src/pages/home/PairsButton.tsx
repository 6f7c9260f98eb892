import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { enterNewRoom } from "../../app/rooms";
import { t } from "../../i18n";
import { DEFAULT_DRAFT, type Draft, toRequest } from "../../settings/draft";
import { PairsFields } from "../../settings/fields";
import { Dialog } from "../../ui/Dialog";
import { ActionForm } from "../../ui/forms";

export function PairsButton(): JSX.Element {
  const [draft, setDraft] = useState<Draft | null>(null);
  const { home, settings } = t.value;
  const open = (): void => setDraft({ ...DEFAULT_DRAFT, mode: "pairs" });
  return (
    <>
      <button type="button" class="button quiet small" onClick={open}>
        {home.playPairs}
      </button>
      {draft && (
        <Dialog title={settings.modes.pairs} onClose={() => setDraft(null)}>
          <ActionForm label={home.ways.together.go} action={() => enterNewRoom(toRequest(draft))}>
            <PairsFields draft={draft} onChange={(part) => setDraft({ ...draft, ...part })} />
          </ActionForm>
        </Dialog>
      )}
    </>
  );
}
