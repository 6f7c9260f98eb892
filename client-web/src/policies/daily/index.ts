import { onDemand } from "../../base/onDemand";
import type { RoomPolicy } from "../../room/policy";

/** The room of one player's attempt at a daily board. It has no host, roster or chat. */
export const dailyPolicy: RoomPolicy = {
  seatsNoGuests: true,
  screen: onDemand(async () => (await import("./DailyRoom")).DailyRoom),
};
