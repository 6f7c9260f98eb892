import { beforeAll, expect, test } from "vitest";
import { loadWords } from "../src/base/words/define";
import { happenings } from "../src/modes/race/presenter/happenings";
import { shareText } from "../src/policies/tournament/describe";
import { cutsOf, FORMATS } from "../src/policies/tournament/formats";
import { findBadCut, roundWith } from "../src/policies/tournament/plan";
import { sidesOf } from "../src/room/lazy/teams/sides";

beforeAll(loadWords);

test("every format gives rounds that the server takes, for any number of racers", () => {
  for (const format of FORMATS) {
    for (let racers = 2; racers <= 100; racers++) {
      const cuts = cutsOf(format, racers);
      expect(cuts.length).toBeLessThanOrEqual(9);
      expect(cuts.at(-1)).toBeNull();
      expect(findBadCut(cuts.map(roundWith), racers - 1), `${format} ${racers}`).toBeUndefined();
    }
  }
  expect(cutsOf("knockout", 24)).toEqual([12, 6, 4, 3, 2, null]);
  expect(findBadCut([4, null, 4, null].map(roundWith), 100)).toEqual({ index: 2, most: 3 });
});

test("a team's line is that of a racer who hasn't resigned", () => {
  const racers = [
    { seat: 1, team: 1, outcome: "resigned" },
    { seat: 2, team: 1, outcome: "cleared" },
    { seat: 0, team: 0 },
  ];
  expect(sidesOf(racers)).toEqual([
    { seat: 2, team: 1, outcome: "cleared", seats: [1, 2] },
    { seat: 0, team: 0, seats: [0] },
  ]);
});

test("the hall is told of overtakes, mines and finishes, but not of a tie being broken", () => {
  const race = (...racers) =>
    sidesOf(racers.map(([seat, opened, more]) => ({ seat, opened, lives: 3, ...more })));
  const told = (before, after) =>
    happenings(before, after).map(({ kind, side }) => [kind, side.seat]);
  expect(told(race([0, 9], [1, 9]), race([1, 12], [0, 9]))).toEqual([]);
  expect(told(race([0, 11], [1, 9]), race([1, 12], [0, 11, { lives: 2 }]))).toEqual([
    ["overtake", 1],
    ["mine", 0],
  ]);
  const done = race([0, 11, { lives: 0 }], [1, 20, { outcome: "cleared", ms: 5 }]);
  expect(told(race([0, 11], [1, 9]), done)).toEqual([
    ["out", 0],
    ["finish", 1],
  ]);
});

test("a name in the pasted results can't mention anyone or become a link", () => {
  const standings = ["@everyone", "evil.example"].map((name, seat) => ({
    name,
    seat,
    player: name,
    place: seat + 1,
    points: 1,
  }));
  const text = shareText({ name: "<!here>", finished: true, standings }, "https://host/t/1");
  expect(text).not.toMatch(/@everyone|evil\.example|<!here/);
  expect(text.replaceAll("\u200b", "")).toBe(
    "🏆 <!here>\n🥇 @everyone · 1 pt\n🥈 evil.example · 1 pt\nhttps://host/t/1",
  );
});
