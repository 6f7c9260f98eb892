import { onDemand } from "../../base/onDemand";
import {
  MINE_DEFAULTS,
  type MineDraft,
  MineFields,
  toMineDraft,
  toMineRequest,
} from "../../minesweeper/settings";
import { defineForm } from "../../settings/draft";
import { hostedPreset, type LayoutPreset, type Preset } from "../../settings/mode";
import { Check } from "../../ui/forms";
import { coopLabels } from "./labels";

export const coopForm = defineForm({
  detail: () => coopLabels.value.together.detail,
  defaults: { ...MINE_DEFAULTS, assisted: false },
  fromSettings: (settings) => ({ ...toMineDraft(settings), assisted: settings.assisted }),
  toRequest: (draft) => ({ ...toMineRequest(draft), ...(draft.assisted && { assisted: true }) }),
  fields: ({ draft, onChange }) => (
    <MineFields
      draft={draft}
      onChange={onChange}
      main={
        <Check
          label={coopLabels.value.assisted}
          hint={coopLabels.value.assistedHint}
          value={draft.assisted}
          onChange={(assisted) => onChange({ assisted })}
        />
      }
    />
  ),
});

export const soloScreen = onDemand(async () => (await import("./solo/SoloScreen")).SoloScreen);

export const coopPresets: Preset[] = [
  {
    id: "solo",
    icon: "person",
    text: () => coopLabels.value.solo,
    ...hostedPreset<MineDraft>(coopForm, { mode: "coop", lives: 1, noGuess: false }, soloScreen),
  },
  {
    id: "together",
    icon: "people",
    text: () => coopLabels.value.together,
    ...hostedPreset<MineDraft>(coopForm, { mode: "coop", lives: 3, noGuess: true }),
  },
];

export const coopLayoutPresets: LayoutPreset[] = [
  { id: "solo", text: () => coopLabels.value.soloLayout, settings: { mode: "coop" }, isSolo: true },
  {
    id: "assisted",
    text: () => coopLabels.value.assistedLayout,
    settings: { mode: "coop", assisted: true },
    isSolo: true,
  },
  {
    id: "together",
    text: () => coopLabels.value.together,
    settings: { mode: "coop", lives: 3 },
  },
];
