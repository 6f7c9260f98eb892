import type { JSX } from "preact";
import { t } from "../../base/words";
import type { Level } from "../../generated/protocol";
import { defineForm, type FieldsProps } from "../../settings/draft";
import { LevelField, PublicField } from "../../settings/fields";
import { hostedStarter, type WayForm } from "../../settings/way";
import { NumberField } from "../../ui/forms";
import { pairsLabels } from "./labels";
import { pairsWords } from "./words";

const LEVELS: Record<Level, { rows: number; cols: number }> = {
  beginner: { rows: 4, cols: 4 },
  intermediate: { rows: 4, cols: 6 },
  expert: { rows: 6, cols: 6 },
};

/**
 * The custom size. It has its own names, so that a Minesweeper size in the draft isn't taken for
 * it.
 */
interface PairsDraft {
  cardRows: number;
  cardCols: number;
}

export const pairsForm = defineForm<PairsDraft>({
  detail: () => pairsLabels.value.detail,
  defaults: { cardRows: 8, cardCols: 8 },
  fromSettings: ({ rows, cols }) => ({ cardRows: rows, cardCols: cols }),
  toRequest({ mode, level, cardRows, cardCols, public: isPublic }) {
    const size = level === "custom" ? { rows: cardRows, cols: cardCols } : { level };
    return { mode, ...size, public: isPublic };
  },
  fields: (props) => <PairsFields {...props} />,
});

export const pairsWayForm: WayForm = {
  ...hostedStarter(pairsForm.toRequest, { mode: "pairs" }),
  fields: pairsForm.fields,
  go: () => pairsWords.value.create,
};

function PairsFields(props: FieldsProps<PairsDraft>): JSX.Element {
  const words = pairsWords.value;
  const describe = (level: Level): string =>
    pairsLabels.value.size(LEVELS[level].rows, LEVELS[level].cols);
  return (
    <>
      <p class="muted">{words.rules}</p>
      <LevelField {...props} describe={describe} custom={{ detail: words.custom }} />
      {props.draft.level === "custom" && <CardCountFields {...props} />}
      <PublicField {...props} />
    </>
  );
}

function CardCountFields({ draft, onChange }: FieldsProps<PairsDraft>): JSX.Element {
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
          // An odd width is then off the step, so the form can't be sent.
          step={isOdd ? 2 : 1}
          mistake={isOdd ? pairsWords.value.odd : undefined}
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
          <p class="error">{pairsWords.value.odd}</p>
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
