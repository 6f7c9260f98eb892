import { onDemand } from "../../base/onDemand";
import type { Level } from "../../generated/protocol";
import { MineLevelField } from "../../minesweeper/settings";
import type { RoomPolicy } from "../../room/policy";
import type { Draft } from "../../settings/draft";
import { enterQuickRace } from "./enter";
import { quickLabels } from "./labels";

const standardLevel = ({ level }: Draft): Level => (level === "custom" ? "beginner" : level);

/** The server matches strangers for one race, and starts it by itself. */
export const quickPolicy: RoomPolicy = {
  name: () => quickLabels.value.preset.title,
  presets: [
    {
      id: "quick",
      icon: "bolt",
      text: () => quickLabels.value.preset,
      changes: { mode: "race" },
      fields: ({ draft, onChange }) => (
        <>
          <MineLevelField
            draft={{ ...draft, level: standardLevel(draft) }}
            onChange={onChange}
            standardOnly
          />
          <p class="hint">{quickLabels.value.rules}</p>
        </>
      ),
      start: (draft) => enterQuickRace(standardLevel(draft)),
    },
  ],
  screen: onDemand(async () => (await import("./QuickRoom")).QuickRoom),
};
