import type { JSX } from "preact";
import { t } from "../../base/words";
import type { HuntPace, Level } from "../../generated/protocol";
import { describeMineSize } from "../../minesweeper/settings";
import { defineForm, type FieldsProps } from "../../settings/draft";
import { LevelField, PublicField } from "../../settings/fields";
import { hostedStarter, type WayForm } from "../../settings/way";
import { Check, Choices, NumberField } from "../../ui/forms";
import { huntLabels } from "./labels";
import { huntWords } from "./words";

const LEVELS: Record<Level, { rows: number; cols: number; mines: number }> = {
  beginner: { rows: 9, cols: 9, mines: 17 },
  intermediate: { rows: 16, cols: 16, mines: 51 },
  expert: { rows: 16, cols: 30, mines: 95 },
};

interface HuntDraft {
  pace: HuntPace;
  hasTeams: boolean;
  rows: number;
  cols: number;
  mines: number;
}

export const huntForm = defineForm<HuntDraft>({
  detail: () => huntLabels.value.detail,
  defaults: { pace: "turns", hasTeams: false, rows: 20, cols: 20, mines: 81 },
  fromSettings: ({ hunt, rows, cols, mines }) => ({
    ...{ rows, cols, mines },
    pace: hunt?.pace,
    hasTeams: !!hunt?.teams,
  }),
  toRequest: ({ level, rows, cols, mines, pace, hasTeams, public: isPublic }) => ({
    mode: "hunt",
    ...(level === "custom" ? { rows, cols, mines } : { level }),
    pace,
    teams: hasTeams ? 2 : undefined,
    public: isPublic,
  }),
  fields: (props) => <HuntFields {...props} />,
});

export const huntWayForm: WayForm = {
  ...hostedStarter(huntForm.toRequest, { mode: "hunt", level: "intermediate" }),
  fields: huntForm.fields,
  go: () => huntWords.value.create,
};

function HuntFields(props: FieldsProps<HuntDraft>): JSX.Element {
  const { draft, onChange } = props;
  const [words, labels] = [huntWords.value, huntLabels.value];
  const numberField = (key: "rows" | "cols" | "mines", min: number, max: number): JSX.Element => (
    <NumberField
      label={t.value.settings[key]}
      value={draft[key]}
      min={min}
      max={max}
      onChange={(value) => onChange({ [key]: value })}
    />
  );
  return (
    <>
      <Choices<HuntPace>
        class="segmented"
        label={words.pace}
        value={draft.pace}
        options={[
          { value: "turns", title: labels.paces.turns },
          { value: "live", title: labels.paces.live },
        ]}
        onChange={(pace) => onChange({ pace })}
      />
      <p class="muted">{words.rules[draft.pace]}</p>
      <LevelField {...props} describe={(level) => describeMineSize(LEVELS[level])} custom={{}} />
      {draft.level === "custom" && (
        <div class="fields">
          {numberField("cols", 2, 100)}
          {numberField("rows", 2, 100)}
          {numberField("mines", 1, draft.rows * draft.cols - 1 || 1)}
        </div>
      )}
      <Check
        label={labels.inTeams}
        hint={words.teamsHint}
        value={draft.hasTeams}
        onChange={(hasTeams) => onChange({ hasTeams })}
      />
      <PublicField {...props} />
    </>
  );
}
