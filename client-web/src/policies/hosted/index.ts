import { onDemand } from "../../base/onDemand";
import type { RoomPolicy } from "../../room/policy";

/** A player is the host, who chooses the settings and starts each game. */
export const hostedPolicy: RoomPolicy = {
  allowsSolo: true,
  screen: onDemand(async () => (await import("./HostedRoom")).HostedRoom),
};
