import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { CELL_SIZES, HOLD_LENGTHS_MS, LANGUAGES, prefs, THEMES } from "../../base/prefs";
import { playSound } from "../../base/sound";
import { t } from "../../base/words";
import { MiniBoard } from "../board/MiniBoard";
import { KeyEditor } from "./KeyEditor";
import { prefsWords } from "./words";
import "./prefs.css";

/** Shown in the chosen theme, since the dialog hides the real board. */
const SAMPLE = ["..F3F102F...", "...31102F..."];

/** Each language is named in itself, for someone who can't read the one on show. */
const LANGUAGE_NAMES = { en: "English", zh: "简体中文" };

export interface PrefsDialogProps {
  readonly onClose: () => void;
}

/** The preferences, as a modal dialog. It is open for as long as it is rendered. */
export function PrefsDialog({ onClose }: PrefsDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const words = prefsWords.value;
  return (
    <dialog ref={dialog} class="prefs" aria-labelledby={titleId} onClose={onClose}>
      <div class="prefs-head">
        <h2 id={titleId}>{words.title}</h2>
        <button type="button" class="button primary" onClick={() => dialog.current?.close()}>
          {words.done}
        </button>
      </div>
      <MiniBoard cells={SAMPLE} label={words.sample} />
      <Choice
        label={words.theme}
        pref={prefs.theme}
        options={THEMES}
        name={(theme) => words.themes[theme]}
      />
      <Choice
        label={words.language}
        pref={prefs.language}
        options={LANGUAGES}
        name={(language) => (language === "auto" ? words.automatic : LANGUAGE_NAMES[language])}
      />
      <Choice
        label={words.cellSize}
        pref={prefs.cellSize}
        options={CELL_SIZES}
        name={(size) => (size === "auto" ? words.automatic : `${size} px`)}
      />
      <Toggle label={words.sound} pref={prefs.sound} onChange={() => playSound("flood")} />
      <Toggle label={words.animations} pref={prefs.animations} />
      <h3>{words.playing}</h3>
      <Toggle label={words.questionMarks} pref={prefs.questionMarks} />
      <Toggle label={words.chordOnClick} note={words.chordNote} pref={prefs.chordOnClick} />
      <Toggle label={words.chordOnDoubleClick} pref={prefs.chordOnDoubleClick} />
      <Choice
        label={words.holdLength}
        pref={prefs.holdMs}
        options={HOLD_LENGTHS_MS}
        name={(ms) => t.value.common.seconds(String(ms / 1000))}
      />
      <Toggle label={words.transpose} note={words.transposeNote} pref={prefs.transpose} />
      <Toggle label={words.recordPointer} pref={prefs.recordPointer} />
      <KeyEditor />
    </dialog>
  );
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly pref: Signal<T>;
  readonly options: readonly T[];
  readonly name: (option: T) => string;
}

function Choice<T extends string | number>(props: ChoiceProps<T>): JSX.Element {
  const { label, pref, options, name } = props;
  return (
    <label class="prefs-row">
      <span>{label}</span>
      <select
        value={pref.value}
        onChange={(event) => {
          pref.value = options[event.currentTarget.selectedIndex] ?? pref.value;
        }}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {name(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly note?: string;
  readonly pref: Signal<boolean>;
  readonly onChange?: () => void;
}

function Toggle({ label, note, pref, onChange }: ToggleProps): JSX.Element {
  return (
    <label class="prefs-row">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        checked={pref.value}
        onChange={(event) => {
          pref.value = event.currentTarget.checked;
          onChange?.();
        }}
      />
    </label>
  );
}
