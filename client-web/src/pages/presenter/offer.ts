import { onDemand } from "../../base/onDemand";
import { t } from "../../base/words";
import type { Offer } from "../../room/policy";

export const presenterOffer: Offer = {
  place: "controls",
  label: () => t.value.room.bigScreen,
  // Someone who plays alone has nobody to show.
  suits: ({ settings, seats }) => settings.race !== null || seats.length > 1,
  dialog: onDemand(async () => (await import("./PresenterDialog")).PresenterDialog),
};
