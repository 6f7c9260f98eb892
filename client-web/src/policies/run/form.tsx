import { enterNewRoom } from "../../base/rooms";
import { PublicField } from "../../settings/fields";
import type { Preset } from "../../settings/mode";
import { runLabels } from "./labels";
import { runWords } from "./words";

export const runPreset: Preset = {
  id: "run",
  icon: "steps",
  text: () => ({ title: runLabels.value.name, ...runWords.value.preset }),
  changes: { mode: "coop" },
  fields: (props) => (
    <>
      <p class="muted">{runWords.value.rules}</p>
      <PublicField {...props} />
    </>
  ),
  start: (draft) => enterNewRoom({ mode: "coop", run: true, public: draft.public }),
};
