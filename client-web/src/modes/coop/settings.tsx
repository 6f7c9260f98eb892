import { MineFields } from "../../minesweeper/fields";
import { toMineDraft } from "../../minesweeper/settings";
import { defineForm } from "../../settings/draft";
import { Check } from "../../ui/forms";
import { COOP_DEFAULTS, toCoopRequest } from "./draft";
import { coopLabels } from "./labels";

export const coopForm = defineForm({
  detail: () => coopLabels.value.together.detail,
  defaults: COOP_DEFAULTS,
  fromSettings: (settings) => ({ ...toMineDraft(settings), assisted: settings.assisted }),
  toRequest: toCoopRequest,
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
