import { onDemand } from "../../base/onDemand";
import { describeMineSize, type MineDraft } from "../../minesweeper/settings";
import { hostedPreset } from "../../settings/mode";
import type { ModeDefinition } from "../definition";
import { raceLabels } from "./labels";
import { raceReducer } from "./reducer";
import { raceForm, raceTraits } from "./settings";

/** Everyone has a board, and the fastest clear wins. */
export const race: ModeDefinition = {
  name: () => raceLabels.value.name,
  describeSize: describeMineSize,
  traits: raceTraits,
  form: onDemand(async () => raceForm),
  presets: [
    {
      id: "race",
      icon: "trophy",
      text: () => raceLabels.value.preset,
      ...hostedPreset<MineDraft>(raceForm, { mode: "race", lives: 3, noGuess: true }),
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
