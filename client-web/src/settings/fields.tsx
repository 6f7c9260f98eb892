// The parts of a settings form, shared by the home page and the host's dialog.
import type { JSX } from "preact";
import type { Level } from "../generated/protocol";
import { t } from "../i18n";
import { Check, Choices, NumberField, type Option } from "../ui/forms";
import { allowsTwins, boardsOf, type Draft, LEVELS, PAIRS_LEVELS } from "./draft";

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

interface LevelProps extends FieldsProps {
  describe(level: Level): string;
  custom: Pick<Option<"custom">, "detail" | "disabled">;
}

function LevelField({ draft, onChange, describe, custom }: LevelProps): JSX.Element {
  const words = t.value.settings;
  const options = (Object.keys(LEVELS) as Level[]).map(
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

export function BoardFields(props: FieldsProps & { standardOnly?: boolean }): JSX.Element {
  const { draft, standardOnly } = props;
  const describe = (level: Level): string => {
    const { rows, cols, mines } = LEVELS[level];
    return t.value.settings.size(rows, cols, mines);
  };
  return (
    <>
      <LevelField {...props} describe={describe} custom={{ disabled: standardOnly }} />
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
          <PublicField {...props} />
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

function PublicField({ draft, onChange }: FieldsProps): JSX.Element {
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

/** All the settings that Pairs has. */
export function PairsFields(props: FieldsProps): JSX.Element {
  const words = t.value.settings.pairs;
  const describe = (level: Level): string =>
    words.size(PAIRS_LEVELS[level].rows, PAIRS_LEVELS[level].cols);
  return (
    <>
      <p class="muted">{words.rules}</p>
      <LevelField {...props} describe={describe} custom={{ detail: words.custom }} />
      {props.draft.level === "custom" && <CardCountFields {...props} />}
      <PublicField {...props} />
    </>
  );
}

function CardCountFields({ draft, onChange }: FieldsProps): JSX.Element {
  const words = t.value.settings;
  const { cardRows: rows, cardCols: cols } = draft;
  const isOdd = [rows, cols].every((side) => [3, 5, 7].includes(side));
  const nearest = [
    [rows, cols - 1],
    [rows - 1, cols],
    [rows + 1, cols],
    [rows, cols + 1],
  ] as const;
  return (
    <>
      <div class="fields">
        <NumberField
          label={words.cols}
          value={cols}
          min={2}
          max={8}
          // This makes the browser hold the form back.
          step={isOdd ? 2 : 1}
          onChange={(cardCols) => onChange({ cardCols })}
        />
        <NumberField
          label={words.rows}
          value={rows}
          min={2}
          max={8}
          onChange={(cardRows) => onChange({ cardRows })}
        />
      </div>
      {isOdd && (
        <div class="row wrap" role="alert">
          <p class="error">{words.pairs.odd}</p>
          {nearest.map(([cardRows, cardCols]) => (
            <button
              key={`${cardRows} ${cardCols}`}
              type="button"
              class="button small"
              onClick={() => onChange({ cardRows, cardCols })}
            >
              {cardCols}×{cardRows}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
