import { onDemand } from "../../base/onDemand";
import { describeMineSize, mineTraits } from "../../minesweeper/settings";
import { advanceSharedBoard } from "../../session/game";
import type { ModeDefinition } from "../definition";
import { coopLabels } from "./labels";
import { coopLayoutPresets, coopWays, soloScreen } from "./ways";

/** Everyone digs on one board, and shares its lives. Solo play is this with one player. */
export const coop: ModeDefinition = {
  name: () => coopLabels.value.name,
  soloName: () => coopLabels.value.solo.title,
  describeSize: describeMineSize,
  traits: (settings) => [
    ...(settings.stage ? [coopLabels.value.stage(settings.stage)] : []),
    ...mineTraits(settings, settings.assisted ? [coopLabels.value.assisted] : []),
  ],
  form: onDemand(async () => (await import("./roomForm")).coopRoomForm),
  ways: coopWays,
  layoutPresets: coopLayoutPresets,
  reducer: {
    advance: (game, event, _seat, now) => advanceSharedBoard(game, event, now),
    participationOf: () => "in",
    isContest: () => false,
    foresee: (covered) => covered,
  },
  needsRival: false,
  allowsBots: true,
  startsItself: "always",
  roomParts: onDemand(async () => (await import("./room")).coopRoom),
  soloScreen,
  isSolo: ({ lives }) => lives === 1,
  replay: onDemand(async () => (await import("./CoopReplay")).CoopReplay),
  records: onDemand(async () => (await import("./records")).coopRecords),
};
