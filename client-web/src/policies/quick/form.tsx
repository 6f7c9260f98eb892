import type { Level } from "../../generated/protocol";
import { MineLevelField } from "../../minesweeper/fields";
import type { Draft } from "../../settings/draft";
import type { WayForm } from "../../settings/way";
import { enterQuickRace } from "./enter";
import { quickWords } from "./words";

const standardLevel = ({ level }: Draft): Level => (level === "custom" ? "beginner" : level);

export const quickForm: WayForm = {
  defaults: { mode: "race" },
  start: (draft) => enterQuickRace(standardLevel(draft)),
  go: () => quickWords.value.find,
  fields: ({ draft, onChange }) => (
    <>
      <p class="muted">{quickWords.value.rules}</p>
      <MineLevelField
        draft={{ ...draft, level: standardLevel(draft) }}
        onChange={onChange}
        standardOnly
      />
    </>
  ),
};
