// The form for the settings that every Minesweeper mode has.

import type { ComponentChildren, JSX } from "preact";
import { explain } from "../base/format";
import { t } from "../base/words";
import type { Level } from "../generated/protocol";
import type { FieldsProps } from "../settings/draft";
import { LevelField, PublicField, RoomNameField } from "../settings/fields";
import { Check, NumberField } from "../ui/forms";
import { DifficultyField } from "./difficulty/DifficultyField";
import { mostMines } from "./mostMines";
import { describeMineSize, LEVELS, type MineDraft } from "./settings";

/** The choice of level. With `standardOnly`, a custom board can't be chosen. */
export function MineLevelField({
  standardOnly,
  ...props
}: FieldsProps & { standardOnly?: boolean }): JSX.Element {
  const describe = (level: Level): string => describeMineSize(LEVELS[level]);
  return <LevelField {...props} describe={describe} custom={{ disabled: standardOnly }} />;
}

/** Undefined if the mines fit. It advises turning an option off only if it is on. */
function tooManyMines(draft: MineDraft): string | undefined {
  const most = mostMines(draft);
  if (!(draft.mines > most)) return undefined;
  const words = t.value.settings;
  const advice = draft.noGuess
    ? words.orTurnOff(words.noGuess)
    : draft.firstClick === "opening"
      ? words.orTurnOff(words.opening)
      : "";
  return explain({ code: "too_many_mines", message: "", most }) + advice;
}

interface MineFieldsProps extends FieldsProps<MineDraft> {
  /** The mode's own fields that are always shown. */
  main?: ComponentChildren;
  /** Its number fields, which stand beside the lives. */
  numbers?: ComponentChildren;
  /** Its other fields under "More options". */
  more?: ComponentChildren;
}

export function MineFields({ draft, onChange, main, numbers, more }: MineFieldsProps): JSX.Element {
  const words = t.value.settings;
  const numberField = (
    key: "rows" | "cols" | "mines" | "lives",
    min: number,
    max: number,
    mistake?: string,
  ): JSX.Element => (
    <NumberField
      label={words[key]}
      value={draft[key]}
      min={min}
      max={max}
      mistake={mistake}
      onChange={(value) => onChange({ [key]: value })}
    />
  );
  return (
    <>
      <MineLevelField draft={draft} onChange={onChange} />
      {draft.level === "custom" && (
        <div class="fields">
          {numberField("cols", 2, 100)}
          {numberField("rows", 2, 100)}
          {numberField("mines", 0, mostMines(draft) || 0, tooManyMines(draft))}
        </div>
      )}
      <Check
        label={words.noGuess}
        hint={words.noGuessHint}
        value={draft.noGuess}
        onChange={(noGuess) => onChange({ noGuess })}
      />
      {draft.noGuess && <DifficultyField draft={draft} onChange={onChange} />}
      {main}
      <details>
        <summary>{words.more}</summary>
        <div class="stack">
          <div class="fields">
            {numberField("lives", 1, 99)}
            {numbers}
          </div>
          {more}
          {!draft.noGuess && (
            <Check
              label={words.opening}
              hint={words.openingHint}
              value={draft.firstClick === "opening"}
              onChange={(opening) => onChange({ firstClick: opening ? "opening" : "safe" })}
            />
          )}
          {draft.name !== undefined && (
            <RoomNameField value={draft.name} onChange={(name) => onChange({ name })} />
          )}
          <PublicField draft={draft} onChange={onChange} />
        </div>
      </details>
    </>
  );
}
