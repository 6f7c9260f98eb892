import type { Draft, SettingsForm } from "../../settings/draft";
import { PublicField } from "../../settings/fields";
import { Check } from "../../ui/forms";
import { formWords } from "./formWords";
import { coopForm } from "./settings";

type RunDraft = Draft & { run?: boolean };

/** The home page's form, and the choice of a run, which sets its own boards and lives. */
export const coopRoomForm: SettingsForm = {
  ...coopForm,
  toDraft: (settings): RunDraft =>
    settings.run
      ? { mode: "coop", level: "beginner", public: settings.public, run: true }
      : coopForm.toDraft(settings),
  toRequest: (draft: RunDraft) =>
    draft.run ? { mode: "coop", run: true, public: draft.public } : coopForm.toRequest(draft),
  fields({ draft, onChange }) {
    const isRun = (draft as RunDraft).run ?? false;
    const words = formWords.value;
    return (
      <>
        <Check
          label={words.run}
          hint={words.runHint}
          value={isRun}
          onChange={(run) => onChange({ run })}
        />
        {isRun ? (
          <PublicField draft={draft} onChange={onChange} />
        ) : (
          coopForm.fields({ draft, onChange })
        )}
      </>
    );
  },
};
