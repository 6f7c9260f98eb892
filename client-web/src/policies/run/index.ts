import { onDemand } from "../../base/onDemand";
import type { RoomPolicy } from "../../room/policy";
import { runLabels } from "./labels";

/** A hosted room whose co-op games climb a ladder, with lives that are carried over. */
export const runPolicy: RoomPolicy = {
  name: () => runLabels.value.name,
  morePresets: onDemand(async () => [(await import("./preset")).runPreset]),
  records: onDemand(async () => (await import("./records")).runRecords),
  screen: onDemand(async () => (await import("./RunRoom")).RunRoom),
};
