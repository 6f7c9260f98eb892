import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { actionOf } from "../../../base/keys";
import { prefs } from "../../../base/prefs";
import { t } from "../../../base/words";
import type { Level, Settings } from "../../../generated/protocol";
import { LEVELS } from "../../../minesweeper/settings";
import { mayBeStrayTap } from "../../../room/actions";
import type { RoomProps, RoomStore } from "../../../room/store";
import { keepDraft } from "../../../settings/way";
import {
  canBeMade,
  requestFor,
  STYLES,
  type Style,
  styleOf,
  withLevel,
  withStyle,
} from "./choices";
import { soloOptions } from "./options";
import { soloWords } from "./words";

interface Choice {
  name: string;
  settings: Settings;
  isCurrent: boolean;
  isPossible: boolean;
}

function styleName(style: Style): string {
  const { noGuess, difficulties } = t.value.settings;
  if (style === "classic") return soloWords.value.classic;
  return style === "no_guess" ? noGuess : difficulties[style];
}

/** A button for each level and difficulty, which begins such a board. Their keys are 1 to 9. */
export function BoardPicker({ store, settings }: RoomProps & { settings: Settings }): JSX.Element {
  const words = t.value.settings;
  const classicStart = useRef(settings.first_click);
  if (!settings.no_guess) classicStart.current = settings.first_click;

  const choice = (name: string, next: Settings, isSame: boolean): Choice => ({
    name,
    settings: next,
    isCurrent: isSame && !settings.given_layout,
    isPossible: canBeMade(next) && !store.state.superseded,
  });
  const levels = (Object.keys(LEVELS) as Level[]).map((level) =>
    choice(words.levels[level], withLevel(settings, level), level === settings.level),
  );
  const styles = STYLES.map((style) => {
    const next = withStyle(settings, style, classicStart.current);
    return choice(styleName(style), next, style === styleOf(settings));
  });
  const choose = (chosen: Choice | undefined): void => {
    if (chosen?.isPossible) changeBoard(store, chosen.settings);
  };
  useNumberKeys((digit) => choose([...levels, ...styles][digit - 1]));

  const row = {
    onChoose: choose,
    other: settings.given_layout ? words.givenLayout : words.custom.title,
  };
  return (
    <div class="board-picker">
      <Row {...row} label={words.level} choices={levels} firstKey={1} />
      <Row {...row} label={words.difficulty} choices={styles} firstKey={1 + levels.length} />
    </div>
  );
}

interface RowProps {
  label: string;
  choices: Choice[];
  firstKey: number;
  /** What the present board is, if it is none of the choices. */
  other: string;
  onChoose(choice: Choice | undefined): void;
}

/** Buttons, and a menu that takes their place where they don't fit. */
function Row({ label, choices, firstKey, other, onChoose }: RowProps): JSX.Element {
  const current = choices.findIndex(({ isCurrent }) => isCurrent);
  const button = (one: Choice, index: number): JSX.Element => {
    const key = soloOptions.value.numberKeys ? String(firstKey + index) : undefined;
    return (
      <button
        key={one.name}
        type="button"
        aria-pressed={one.isCurrent}
        aria-keyshortcuts={key}
        title={key && soloWords.value.withKey(one.name, key)}
        disabled={!one.isPossible}
        // The board keeps the focus, so that its keys work on the new game.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => onChoose(one)}
      >
        {one.name}
      </button>
    );
  };
  return (
    <>
      <fieldset aria-label={label}>{choices.map(button)}</fieldset>
      <select
        aria-label={label}
        value={current}
        onChange={({ currentTarget }) => {
          const chosen = choices[Number(currentTarget.value)];
          // The player may yet be asked, and say no.
          currentTarget.value = String(current);
          onChoose(chosen);
        }}
      >
        {current < 0 && <option value={current}>{other}</option>}
        {choices.map(({ name, isPossible }, index) => (
          <option key={name} value={index} disabled={!isPossible}>
            {name}
          </option>
        ))}
      </select>
    </>
  );
}

function changeBoard(store: RoomStore, settings: Settings): void {
  const change = (): void => {
    store.startWith({ request: requestFor(settings), settings });
    // The home page's Play then leads to the same board.
    const { level, no_guess: noGuess, difficulty } = settings;
    if (level) keepDraft("solo", { level, noGuess, difficulty });
  };
  const { confirmRestart, losesGame } = t.value.room;
  if (!mayBeStrayTap(store)) change();
  else store.dialog.value = { ...confirmRestart, text: losesGame, onConfirm: change };
}

/** A key that the player has given to one of the board's actions stays with that action. */
function useNumberKeys(onDigit: (digit: number) => void): void {
  const latest = useRef(onDigit);
  latest.current = onDigit;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key, code, ctrlKey, metaKey, altKey, repeat } = event;
      // By its place too, for layouts on which a digit needs Shift.
      const digit = /^(?:Digit)?([1-9])$/.exec(/^\d$/.test(key) ? key : code)?.[1];
      const isTaken = actionOf(prefs.keys.value, event) || document.querySelector("dialog[open]");
      if (!digit || isTaken || ctrlKey || metaKey || altKey || repeat) return;
      if (soloOptions.value.numberKeys) latest.current(Number(digit));
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
