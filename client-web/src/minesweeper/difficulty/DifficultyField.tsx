import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../base/words";
import type { Difficulty } from "../../generated/protocol";
import type { Draft, FieldsProps } from "../../settings/draft";
import { leastFor } from "./least";
import { difficultyWords } from "./words";

import "./difficulty.css";

interface GradedDraft {
  rows: number;
  cols: number;
  mines: number;
  difficulty?: Difficulty;
}

export function DifficultyField({ draft, onChange }: FieldsProps<GradedDraft>): JSX.Element {
  const words = difficultyWords.value;
  const { difficulty: label, difficulties: names } = t.value.settings;
  const { difficulty, level, mode } = draft;
  const select = useRef<HTMLSelectElement>(null);
  const mistake = findMistake(draft);
  useLayoutEffect(() => select.current?.setCustomValidity(mistake ?? ""), [mistake]);
  const isDeep = difficulty === "hard" || difficulty === "evil";
  const notes = [
    isDeep && words.deep,
    difficulty && mode === "coop" && (isDeep && level === "expert" ? words.ranks : words.unranked),
  ].filter(Boolean);
  return (
    <>
      <label class="row difficulty">
        {label}
        <select
          ref={select}
          value={difficulty ?? ""}
          data-mistake={mistake}
          onChange={({ currentTarget: { value } }) =>
            onChange({ difficulty: (value || undefined) as Difficulty | undefined })
          }
        >
          <option value="">{words.any}</option>
          {(Object.keys(names) as Difficulty[]).map((one) => (
            <option key={one} value={one}>
              {words.option(names[one], words.needs[one])}
            </option>
          ))}
        </select>
      </label>
      {notes.length > 0 && <p class="hint">{notes.join(" ")}</p>}
    </>
  );
}

/** Every standard level can have every difficulty. */
function findMistake(draft: Draft & GradedDraft): string | undefined {
  const { level, rows, cols, mines, difficulty } = draft;
  if (level !== "custom" || !difficulty) return undefined;
  const [words, name] = [difficultyWords.value, t.value.settings.difficulties[difficulty]];
  const least = leastFor(difficulty, rows * cols);
  if (Math.min(rows, cols) < least.side) return words.tooSmall(name, least.side);
  return mines < least.mines ? words.tooSparse(name, least.mines) : undefined;
}
