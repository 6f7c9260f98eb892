// A room's settings while a form holds them.

import type { JSX } from "preact";
import type { Level, Mode, Settings, SettingsRequest } from "../generated/protocol";

/** The fields that every mode has. A mode keeps its own beside them, in the same object. */
export interface Draft {
  mode: Mode;
  level: Level | "custom";
  public: boolean;
  /** Only a new room's form has it. Later, the name is among the room's options. */
  name?: string;
}

export const NEW_DRAFT: Omit<Draft, "mode"> = { level: "beginner", public: false };

export interface FieldsProps<Own = unknown> {
  draft: Draft & Own;
  onChange(change: Partial<Draft> | Partial<Own>): void;
}

/** How a mode's settings are edited. `Own` is the fields that it adds to a draft. */
interface TypedForm<Own> {
  /** A few words on the mode, for the choice of mode. */
  detail(): string;
  defaults: Own;
  /** What changes in the draft when a host switches to this mode. */
  onChosen?: Partial<Own>;
  fromSettings(settings: Settings): Partial<Own>;
  toRequest(draft: Draft & Own): SettingsRequest;
  /** A plain function, not a component, so that fields which two modes share keep their state. */
  fields(props: FieldsProps<Own>): JSX.Element;
}

/** A mode's form as shared code sees it, without the mode's own fields. */
export interface SettingsForm {
  detail(): string;
  onChosen?: object;
  toDraft(settings: Settings): Draft;
  toRequest(draft: Draft): SettingsRequest;
  fields(props: FieldsProps): JSX.Element;
}

/**
 * A draft may have come from another mode's form, so the fields that it lacks get their defaults.
 */
export function defineForm<Own extends object>(form: TypedForm<Own>): SettingsForm {
  const complete = (draft: Draft): Draft & Own => ({ ...form.defaults, ...draft });
  return {
    detail: form.detail,
    onChosen: form.onChosen,
    toDraft: (settings) => ({
      ...form.fromSettings(settings),
      mode: settings.mode,
      level: settings.level ?? "custom",
      public: settings.public,
    }),
    toRequest: (draft) => form.toRequest(complete(draft)),
    fields: ({ draft, onChange }) => form.fields({ draft: complete(draft), onChange }),
  };
}
