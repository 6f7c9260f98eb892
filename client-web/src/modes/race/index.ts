import { onDemand } from "../../base/onDemand";
import type { Settings } from "../../generated/protocol";
import { describeMineSize, mineTraits } from "../../minesweeper/settings";
import type { ModeDefinition } from "../definition";
import { raceLabels } from "./labels";
import { raceReducer } from "./reducer";

function raceTraits(settings: Settings): string[] {
  const words = raceLabels.value;
  const { race } = settings;
  return [
    race?.teams && words.teamsOf(race.teams),
    ...mineTraits(settings),
    race && words.boardKinds[race.boards].title,
    race && race.freeze_ms > 0 && words.freezeOf(race.freeze_ms / 1000),
  ].filter((trait) => typeof trait === "string");
}

/** Everyone has a board, and the fastest clear wins. */
export const race: ModeDefinition = {
  name: () => raceLabels.value.name,
  describeSize: describeMineSize,
  traits: raceTraits,
  form: onDemand(async () => (await import("./settings")).raceForm),
  ways: [
    {
      id: "race",
      text: () => ({ title: raceLabels.value.preset.title, detail: raceLabels.value.wayDetail }),
      picture: [
        { rows: "01F. 013. 002. 001.", cursors: [[2, 2.9]] },
        { rows: "01.. 013. 002. 001.", cursors: [null, [0.2, 2.2]] },
      ],
      opens: onDemand(async () => (await import("./settings")).raceWayForm),
    },
  ],
  layoutPresets: [
    {
      id: "race",
      text: () => raceLabels.value.layoutPreset,
      settings: { mode: "race" },
      needsStart: true,
    },
  ],
  reducer: raceReducer,
  needsRival: true,
  allowsBots: true,
  startsItself: "never",
  startLabels: () => ({ first: raceLabels.value.start, again: raceLabels.value.rematch }),
  roomParts: onDemand(async () => (await import("./room")).raceRoom),
  presenter: onDemand(async () => (await import("./presenter")).PresentedRace),
  replay: onDemand(async () => (await import("./RaceReplay")).RaceReplay),
  records: onDemand(async () => (await import("./records")).raceRecords),
};
