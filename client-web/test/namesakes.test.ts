import { signal } from "@preact/signals";
import { beforeAll, expect, test } from "vitest";
import { loadWords } from "../src/base/words/define";
import { tagNamesakes, tellingNamesakesApart } from "../src/ui/namesakes";
import { seatName } from "../src/ui/seatName";

beforeAll(loadWords);

function shown(...people: object[]): string[] {
  const seats = people.map((one, seat) => ({ name: "", player: `p${seat}`, seat, ...one }));
  const tags = tagNamesakes(seats);
  return seats.map((one) => seatName({ ...one, tag: tags[one.player] }));
}

const named = (...names: string[]) => shown(...names.map((name) => ({ name })));

test("only names that read alike get a tag", () => {
  expect(named("Sam", "Bo", "ｓａｍ", "S am", "Sam (work)")).toEqual([
    "Sam (A)",
    "Bo",
    "ｓａｍ (C)",
    "S am (D)",
    "Sam (work)",
  ]);
});

test("a name that imitates a tag gets one of its own", () => {
  expect(named("Sam", "Sam", "Sam (A)")).toEqual(["Sam (A)", "Sam (B)", "Sam (A) (C)"]);
});

test("bots and deleted players are told apart by the names that they are shown under", () => {
  const bot = { bot: "novice" };
  const [name] = shown(bot);
  expect(shown(bot, bot, { name })).toEqual([`${name} (A)`, `${name} (B)`, `${name} (C)`]);
  expect(named("", "")).toEqual(["Someone (A)", "Someone (B)"]);
});

test("a player is no namesake of their own messages, and a message redraws only the chat", () => {
  const chat = signal([{ player: "p0", name: "Sam" }]);
  const state = tellingNamesakesApart({
    room: { seats: [{ seat: 0, player: "p0", name: "Sam" }], named_watchers: [] },
    get chat() {
      return chat.value;
    },
  });
  const { room } = state;
  chat.value = [...chat.value, { player: "p0", name: "Sam" }];
  expect(state.room).toBe(room);
  expect(room.seats.map(seatName)).toEqual(["Sam"]);

  chat.value = [...chat.value, { player: "9f3c77", name: "Sam" }];
  expect(state.chat.map(({ name }) => name)).toEqual(["Sam (A)", "Sam (A)", "Sam (#9f3c)"]);
});
