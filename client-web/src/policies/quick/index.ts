import { onDemand } from "../../base/onDemand";
import type { RoomPolicy } from "../../room/policy";
import { quickLabels } from "./labels";

/** The server matches strangers for one race, and starts it by itself. */
export const quickPolicy: RoomPolicy = {
  name: () => quickLabels.value.title,
  ways: [
    {
      id: "quick",
      text: () => quickLabels.value,
      picture: [
        { rows: ".... 112F 0011 0000", cursors: [[0.2, 1]] },
        { rows: "01F. 013. 001. 001.", cursors: [null, null, [2, 2.9]] },
      ],
      opens: onDemand(async () => (await import("./form")).quickForm),
    },
  ],
  screen: onDemand(async () => (await import("./QuickRoom")).QuickRoom),
};
