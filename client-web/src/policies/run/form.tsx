import { enterNewRoom } from "../../base/rooms";
import { PublicField } from "../../settings/fields";
import type { WayForm } from "../../settings/way";
import { runWords } from "./words";

export const runForm: WayForm = {
  defaults: { mode: "coop" },
  go: () => runWords.value.create,
  fields: (props) => (
    <>
      <p class="muted">{runWords.value.rules}</p>
      <PublicField {...props} />
    </>
  ),
  start: (draft) => enterNewRoom({ mode: "coop", run: true, public: draft.public }),
};
