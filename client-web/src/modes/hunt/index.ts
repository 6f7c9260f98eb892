import { onDemand } from "../../base/onDemand";
import { t } from "../../base/words";
import { describeMineSize } from "../../minesweeper/settings";
import type { ModeDefinition } from "../definition";
import { huntLabels } from "./labels";
import { huntReducer } from "./reducer";

/** One board on which the mines are the prize. */
export const hunt: ModeDefinition = {
  name: () => huntLabels.value.name,
  describeSize: describeMineSize,
  traits: ({ hunt, given_layout }) =>
    [
      hunt && huntLabels.value.paces[hunt.pace],
      hunt?.teams && huntLabels.value.inTeams,
      given_layout && t.value.settings.givenLayout,
    ].filter((trait) => typeof trait === "string"),
  form: onDemand(async () => (await import("./settings")).huntForm),
  ways: [
    {
      id: "hunt",
      text: () => ({ title: huntLabels.value.name, detail: huntLabels.value.detail }),
      picture: [{ rows: "R101.... 11023... 0002B... 0002R..." }],
      opens: onDemand(async () => (await import("./settings")).huntWayForm),
    },
  ],
  reducer: huntReducer,
  needsRival: true,
  allowsBots: true,
  startsItself: "never",
  startLabels: () => ({ first: huntLabels.value.start, again: t.value.room.playAgain }),
  roomParts: onDemand(async () => (await import("./room")).huntRoom),
  replay: onDemand(async () => (await import("./HuntReplay")).HuntReplay),
  records: onDemand(async () => ({})),
};
