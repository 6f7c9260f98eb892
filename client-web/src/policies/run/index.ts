import { onDemand } from "../../base/onDemand";
import type { RoomPolicy } from "../../room/policy";
import { runLabels } from "./labels";

/** A hosted room whose co-op games climb a ladder, with lives that are carried over. */
export const runPolicy: RoomPolicy = {
  name: () => runLabels.value.name,
  progress: ({ stage }) => (stage && stage > 1 ? runLabels.value.stage(stage) : null),
  ways: [
    {
      id: "run",
      text: () => ({ title: runLabels.value.name, detail: runLabels.value.detail }),
      picture: [{ rows: "11 F1" }, { rows: "01F 011 000" }, { rows: "01.. 013. 002. 001." }],
      opens: onDemand(async () => (await import("./form")).runForm),
    },
  ],
  records: onDemand(async () => (await import("./records")).runRecords),
  screen: onDemand(async () => (await import("./RunRoom")).RunRoom),
};
