// The fields that every mode's form has.
import type { JSX } from "preact";
import { t } from "../base/words";
import type { Level } from "../generated/protocol";
import { Check, Choices, type Option } from "../ui/forms";
import type { Draft, FieldsProps } from "./draft";

interface LevelProps extends FieldsProps {
  describe(level: Level): string;
  custom: Pick<Option<"custom">, "detail" | "disabled">;
}

export function LevelField({ draft, onChange, describe, custom }: LevelProps): JSX.Element {
  const words = t.value.settings;
  const options = (Object.keys(words.levels) as Level[]).map(
    (level): Option<Draft["level"]> => ({
      value: level,
      title: words.levels[level],
      detail: describe(level),
    }),
  );
  return (
    <Choices
      class="segmented"
      label={words.level}
      value={draft.level}
      options={[...options, { value: "custom", ...words.custom, ...custom }]}
      onChange={(level) => onChange({ level })}
    />
  );
}

export function RoomNameField(props: { value: string; onChange(name: string): void }): JSX.Element {
  return (
    <label class="field">
      {t.value.settings.roomName}
      <input value={props.value} onInput={(event) => props.onChange(event.currentTarget.value)} />
    </label>
  );
}

export function PublicField({ draft, onChange }: FieldsProps): JSX.Element {
  const words = t.value.settings;
  return (
    <Check
      label={words.isPublic}
      hint={words.publicHint}
      value={draft.public}
      onChange={(value) => onChange({ public: value })}
    />
  );
}
