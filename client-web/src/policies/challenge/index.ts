import { onDemand } from "../../base/onDemand";
import type { RoomPolicy } from "../../room/policy";
import { challengeLabels } from "./labels";

/** One player plays a finished solo game's board against its ghost. */
export const challengePolicy: RoomPolicy = {
  name: () => challengeLabels.value.name,
  seatsNoGuests: true,
  screen: onDemand(async () => (await import("./ChallengeRoom")).ChallengeRoom),
  routes: [
    {
      pattern: /^(challenge|versus)\/([\w-]+)$/,
      page: onDemand(async () => (await import("./pages")).pageOf),
    },
  ],
};
