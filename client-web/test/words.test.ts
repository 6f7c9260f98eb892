import { afterEach, expect, test } from "vitest";
import { explain } from "../src/base/format";
import { prefs } from "../src/base/prefs";
import { defineWords, loadWords } from "../src/base/words/define";
import { words as en } from "../src/base/words/en";
import { words as zh } from "../src/base/words/zh";

afterEach(() => {
  prefs.language.value = "auto";
});

test("every error is put in Chinese, not copied from the English", async () => {
  prefs.language.value = "zh";
  await loadWords();
  for (const code of Object.keys(en.errors)) {
    expect(explain({ code, message: "" }), code).toMatch(/\p{Script=Han}/u);
  }
});

test.each(["en", "zh"])("a refusal in %s names the limit that was passed", async (language) => {
  prefs.language.value = language;
  await loadWords();
  expect(explain({ code: "too_many_mines", message: "", most: 72 })).toContain("72");
  expect(explain({ code: "text_too_long", message: "", most: 24 })).toContain("24");
});

test("a refusal with a code that is new to us is shown in the server's words", async () => {
  await loadWords();
  expect(explain({ code: "on_fire", message: "the room is on fire" })).toBe("the room is on fire");
});

test.each([en, zh])("every generated name is short enough for the server", ({ names }) => {
  const longest = (words) => words.split(" ").sort((a, b) => b.length - a.length)[0];
  const name = names.join(longest(names.adjectives), longest(names.animals));
  expect(name.length).toBeLessThanOrEqual(24);
});

test("English places have the right endings", () => {
  const places = [1, 2, 3, 11, 22, 100].map((place) => en.room.place(place, 100).split(" ")[0]);
  expect(places).toEqual(["1st", "2nd", "3rd", "11th", "22nd", "100th"]);
});

test("only the chosen language is fetched, and it is shown once all of its words are there", async () => {
  prefs.language.value = "en";
  let arrive: ((module: { words: string }) => void) | undefined;
  const slow = defineWords({
    en: async () => ({ words: "slow" }),
    zh: () =>
      new Promise((resolve) => {
        arrive = resolve;
      }),
  });
  const fast = defineWords({
    en: async () => ({ words: "fast" }),
    zh: async () => ({ words: "快" }),
  });
  await loadWords();
  expect(arrive).toBeUndefined();

  prefs.language.value = "zh";
  const loading = loadWords();
  await new Promise((resolve) => setTimeout(resolve));
  expect([slow.value, fast.value]).toEqual(["slow", "fast"]);
  arrive({ words: "慢" });
  await loading;
  expect([slow.value, fast.value]).toEqual(["慢", "快"]);
});
