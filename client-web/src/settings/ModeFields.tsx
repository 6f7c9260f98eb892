import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../base/words";
import type { Mode } from "../generated/protocol";
import { Choices } from "../ui/forms";
import { showFailure } from "../ui/Toast";
import type { FieldsProps } from "./draft";
import type { ModeInfo } from "./mode";

type Modes = Record<Mode, ModeInfo>;

/** Loads every mode's form for a dialog, and closes that if it can't. Gives whether they are there. */
export function useForms(modes: Modes, close: () => void): boolean {
  const forms = Object.values(modes).flatMap(({ form }) => form ?? []);
  useEffect(() => {
    Promise.all(forms.map((form) => form.load())).catch((error) => {
      showFailure(error);
      close();
    });
  }, []);
  return forms.every(({ value }) => value);
}

/** The choice of mode, and the chosen one's fields. It needs `useForms`. */
export function ModeFields({
  modes,
  draft,
  onChange,
}: FieldsProps & { modes: Modes }): JSX.Element {
  const options = (Object.keys(modes) as Mode[]).flatMap((value) => {
    const { name, form } = modes[value];
    return form?.value ? [{ value, title: name(), detail: form.value.detail() }] : [];
  });
  return (
    <>
      <Choices
        class="compact"
        label={t.value.settings.mode}
        value={draft.mode}
        options={options}
        onChange={(mode) => onChange({ ...modes[mode].form?.value?.onChosen, mode })}
      />
      {modes[draft.mode].form?.value?.fields({ draft, onChange })}
    </>
  );
}
