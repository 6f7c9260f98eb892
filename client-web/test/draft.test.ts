import { expect, test } from "vitest";
import { coopForm } from "../src/modes/coop/settings";
import { raceForm } from "../src/modes/race/settings";
import { NEW_DRAFT } from "../src/settings/draft";

const FORMS = { coop: coopForm, race: raceForm };
const toRequest = (draft) => FORMS[draft.mode].toRequest(draft);
const toDraft = (settings) => FORMS[settings.mode].toDraft(settings);
const request = (change) => toRequest({ ...NEW_DRAFT, mode: "coop", ...change });

test("a level is sent without a size, and a custom size without a level", () => {
  expect(request({ level: "expert" })).not.toHaveProperty("rows");
  expect(request({ level: "custom" })).not.toHaveProperty("level");
});

test("a co-op room is sent none of a race's settings", () => {
  expect(request({ boards: "twin" })).not.toHaveProperty("boards");
});

test("a public race has twin boards where they can be made, unless the host says otherwise", () => {
  const race = { mode: "race", public: true, noGuess: true };
  expect(request(race).boards).toBe("twin");
  expect(request({ ...race, boards: "same" }).boards).toBe("same");
  expect(request({ ...race, boards: "twin", level: "custom" }).boards).toBe("same");
  expect(request({ ...race, boards: "twin", noGuess: false }).boards).toBe("same");
});

test("a room's settings come through the form unchanged", () => {
  const shared = { mode: "race", rows: 5, cols: 7, mines: 3, no_guess: false, lives: 9 };
  const rules = { ...shared, first_click: "safe", public: true };
  const race = { boards: "same", spectators_see: "progress", freeze_ms: 0, closing_ms: 30_000 };
  expect(toRequest(toDraft({ ...rules, level: null, race }))).toEqual({ ...rules, ...race });
});
