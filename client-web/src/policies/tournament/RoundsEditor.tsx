import type { JSX } from "preact";
import { t } from "../../base/words";
import type { Level } from "../../generated/protocol";
import { IconButton } from "../../ui/Icon";
import { MOST_ROUNDS, type RoundDraft, roundWith } from "./plan";
import { tournamentWords } from "./words";

interface EditorProps {
  rounds: RoundDraft[];
  /** How many came before these. */
  played: number;
  onChange(rounds: RoundDraft[]): void;
}

export function RoundsEditor({ rounds, played, onChange }: EditorProps): JSX.Element {
  const words = tournamentWords.value;
  const { levels } = t.value.settings;
  const change = (index: number, part: Partial<RoundDraft>): void =>
    onChange(rounds.map((round, nth) => (nth === index ? { ...round, ...part } : round)));
  return (
    <div class="stack">
      <ol class="rounds-editor">
        <li aria-hidden="true">
          <small>{words.keepColumn}</small>
        </li>
        {rounds.map(({ level, keep }, index) => {
          const number = played + index + 1;
          return (
            <li key={index}>
              <b>{number}</b>
              <select
                aria-label={words.boardOf(number)}
                value={level ?? ""}
                onChange={(event) =>
                  change(index, { level: (event.currentTarget.value as Level) || null })
                }
              >
                <option value="">{words.usualBoard}</option>
                {Object.entries(levels).map(([value, title]) => (
                  <option key={value} value={value}>
                    {title}
                  </option>
                ))}
              </select>
              {index < rounds.length - 1 && (
                <input
                  type="number"
                  inputMode="numeric"
                  step="any"
                  aria-label={words.keepOf(number)}
                  placeholder={words.keepAll}
                  value={keep ?? ""}
                  onInput={({ currentTarget }) =>
                    change(index, {
                      keep: currentTarget.value ? currentTarget.valueAsNumber : null,
                    })
                  }
                />
              )}
              {rounds.length > 1 && (
                <IconButton
                  icon="close"
                  label={words.removeRound(number)}
                  onClick={() => onChange(rounds.filter((_, nth) => nth !== index))}
                />
              )}
            </li>
          );
        })}
      </ol>
      <button
        type="button"
        class="button"
        disabled={played + rounds.length >= MOST_ROUNDS}
        onClick={() => onChange([...rounds, roundWith(null)])}
      >
        {words.addRound}
      </button>
    </div>
  );
}
