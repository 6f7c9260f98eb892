// The settings that every Minesweeper mode has.

import type { ComponentChildren, JSX } from "preact";
import { explain } from "../base/format";
import { onDemand } from "../base/onDemand";
import { t } from "../base/words";
import type {
  Difficulty,
  FirstClick,
  Level,
  Settings,
  SettingsRequest,
} from "../generated/protocol";
import type { Draft, FieldsProps } from "../settings/draft";
import { LevelField, PublicField, RoomNameField } from "../settings/fields";
import { Check, NumberField } from "../ui/forms";
import { useLoad } from "../ui/hooks";
import { mostMines } from "./mostMines";

export const LEVELS: Record<Level, { rows: number; cols: number; mines: number }> = {
  beginner: { rows: 9, cols: 9, mines: 10 },
  intermediate: { rows: 16, cols: 16, mines: 40 },
  expert: { rows: 16, cols: 30, mines: 99 },
};

export interface MineDraft {
  /** The custom board, which is remembered while a level is chosen. */
  rows: number;
  cols: number;
  mines: number;
  noGuess: boolean;
  /** Remembered while `noGuess` is off. */
  difficulty?: Difficulty;
  firstClick: FirstClick;
  lives: number;
}

export const MINE_DEFAULTS: MineDraft = {
  rows: 20,
  cols: 20,
  mines: 60,
  noGuess: false,
  firstClick: "opening",
  lives: 1,
};

export function toMineDraft({
  rows,
  cols,
  mines,
  lives,
  no_guess,
  difficulty,
  first_click,
}: Settings): MineDraft {
  const firstClick = first_click ?? MINE_DEFAULTS.firstClick;
  return { rows, cols, mines, lives, noGuess: no_guess, difficulty, firstClick };
}

export function toMineRequest(draft: Draft & MineDraft): SettingsRequest {
  const { mode, level, rows, cols, mines } = draft;
  return {
    mode,
    ...(level === "custom" ? { rows, cols, mines } : { level }),
    no_guess: draft.noGuess,
    difficulty: draft.noGuess ? draft.difficulty : undefined,
    first_click: draft.noGuess ? "opening" : draft.firstClick,
    lives: draft.lives,
    public: draft.public,
  };
}

export function describeMineSize({
  rows,
  cols,
  mines,
}: Pick<Settings, "rows" | "cols" | "mines">): string {
  return t.value.settings.size(rows, cols, mines);
}

/** `own` is the mode's own traits, which are listed before the chosen layout. */
export function mineTraits(settings: Settings, own: string[] = []): string[] {
  const words = t.value.settings;
  return [
    words.livesCount(settings.lives),
    settings.no_guess && words.noGuess,
    settings.difficulty && words.difficulties[settings.difficulty],
    ...own,
    settings.given_layout && words.givenLayout,
  ].filter((trait) => typeof trait === "string");
}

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

const difficultyField = onDemand(() => import("./difficulty/DifficultyField"));

function Grades(props: FieldsProps<MineDraft>): JSX.Element {
  useLoad(difficultyField);
  const Field = difficultyField.value?.DifficultyField;
  // Its height is kept while it loads, so that the button below doesn't move.
  return <div style={{ minHeight: "2.5rem" }}>{Field && <Field {...props} />}</div>;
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
      {draft.noGuess && <Grades draft={draft} onChange={onChange} />}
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
