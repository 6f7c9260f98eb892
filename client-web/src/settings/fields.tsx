// The parts of a settings form, shared by the home page and the host's dialog.
import type { JSX } from "preact";
import type { Level } from "../generated/protocol";
import { t } from "../i18n";
import { Check, Choices, NumberField, type Option } from "../ui/forms";
import { allowsTwins, boardsOf, type Draft, LEVELS } from "./draft";

interface FieldsProps {
  draft: Draft;
  onChange(change: Partial<Draft>): void;
}

type NumberKey = "rows" | "cols" | "mines" | "lives" | "freezeSeconds" | "closingSeconds";

function numberField(props: FieldsProps, key: NumberKey, min: number, max: number): JSX.Element {
  return (
    <NumberField
      label={t.value.settings[key]}
      value={props.draft[key]}
      min={min}
      max={max}
      onChange={(value) => props.onChange({ [key]: value })}
    />
  );
}

export function BoardFields(props: FieldsProps & { standardOnly?: boolean }): JSX.Element {
  const { draft, onChange, standardOnly } = props;
  const words = t.value.settings;
  const options = Object.entries(LEVELS).map(
    ([level, { rows, cols, mines }]): Option<Draft["level"]> => ({
      value: level as Level,
      title: words.levels[level as Level],
      detail: words.size(rows, cols, mines),
    }),
  );
  options.push({ value: "custom", ...words.custom, disabled: standardOnly });
  return (
    <>
      <Choices
        class="segmented"
        label={words.level}
        value={draft.level}
        options={options}
        onChange={(level) => onChange({ level })}
      />
      {draft.level === "custom" && (
        <div class="fields">
          {numberField(props, "cols", 2, 100)}
          {numberField(props, "rows", 2, 100)}
          {numberField(props, "mines", 0, (draft.rows * draft.cols || 10_000) - 1)}
        </div>
      )}
    </>
  );
}

export function RuleFields(props: FieldsProps): JSX.Element {
  const { draft, onChange } = props;
  const words = t.value.settings;
  const race = draft.mode === "race";
  return (
    <>
      <Check
        label={words.noGuess}
        hint={words.noGuessHint}
        value={draft.noGuess}
        onChange={(noGuess) => onChange({ noGuess })}
      />
      {!race && (
        <Check
          label={t.value.assist.setting}
          hint={t.value.assist.settingHint}
          value={draft.assisted}
          onChange={(assisted) => onChange({ assisted })}
        />
      )}
      <details>
        <summary>{words.more}</summary>
        <div class="stack">
          <div class="fields">
            {numberField(props, "lives", 1, 99)}
            {race && numberField(props, "freezeSeconds", 0, 60)}
            {race && numberField(props, "closingSeconds", 5, 600)}
          </div>
          {race && <p class="hint">{words.timersHint}</p>}
          {race && <RaceFields {...props} />}
          {!draft.noGuess && (
            <Check
              label={words.opening}
              hint={words.openingHint}
              value={draft.firstClick === "opening"}
              onChange={(opening) => onChange({ firstClick: opening ? "opening" : "safe" })}
            />
          )}
          <Check
            label={words.isPublic}
            hint={words.publicHint}
            value={draft.public}
            onChange={(value) => onChange({ public: value })}
          />
        </div>
      </details>
    </>
  );
}

function RaceFields({ draft, onChange }: FieldsProps): JSX.Element {
  const words = t.value.settings;
  return (
    <>
      <Choices
        label={words.boards}
        value={boardsOf(draft)}
        options={[
          { value: "same", ...words.boardKinds.same },
          { value: "twin", ...words.boardKinds.twin, disabled: !allowsTwins(draft) },
        ]}
        onChange={(boards) => onChange({ boards })}
      />
      <Check
        label={words.showBoards}
        hint={words.showBoardsHint}
        value={draft.spectatorsSee === "boards"}
        onChange={(show) => onChange({ spectatorsSee: show ? "boards" : "progress" })}
      />
    </>
  );
}
