import { onDemand } from "../../base/onDemand";
import { t } from "../../base/words";
import type { ModeDefinition } from "../definition";
import { CardsPicture } from "./CardsPicture";
import { pairsLabels } from "./labels";
import { pairsReducer } from "./reducer";

/** The memory game: turn two cards, and keep them if they match. */
export const pairs: ModeDefinition = {
  name: () => pairsLabels.value.name,
  describeSize: ({ rows, cols }) => pairsLabels.value.size(rows, cols),
  traits: ({ rows, cols }) => [pairsLabels.value.size(rows, cols)],
  form: onDemand(async () => (await import("./settings")).pairsForm),
  ways: [
    {
      id: "pairs",
      text: () => ({ title: pairsLabels.value.name, detail: pairsLabels.value.detail }),
      picture: CardsPicture,
      opens: onDemand(async () => (await import("./settings")).pairsWayForm),
    },
  ],
  reducer: pairsReducer,
  needsRival: false,
  allowsBots: false,
  startsItself: "after_own_game",
  startLabels: () => ({ first: pairsLabels.value.deal, again: t.value.room.playAgain }),
  roomParts: onDemand(async () => (await import("./room")).pairsRoom),
  replay: onDemand(async () => (await import("./PairsReplay")).PairsReplay),
  records: onDemand(async () => (await import("./records")).pairsRecords),
};
