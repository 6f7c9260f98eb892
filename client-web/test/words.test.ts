import { afterEach, expect, test } from "vitest";
import { en } from "../src/i18n/en";
import { zh } from "../src/i18n/zh";
import { prefs } from "../src/prefs/store";
import { explain } from "../src/ui/format";

afterEach(() => {
  prefs.language.value = "auto";
});

test("every error is put in Chinese, not copied from the English", () => {
  prefs.language.value = "zh";
  for (const code of Object.keys(en.errors)) {
    expect(explain({ code, message: "" }), code).toMatch(/\p{Script=Han}/u);
  }
});

test.each(["en", "zh"])("a refusal in %s names the limit that was passed", (language) => {
  prefs.language.value = language;
  expect(explain({ code: "too_many_mines", message: "", most: 72 })).toContain("72");
  expect(explain({ code: "text_too_long", message: "", most: 24 })).toContain("24");
});

test("a refusal with a code that is new to us is shown in the server's words", () => {
  expect(explain({ code: "on_fire", message: "the room is on fire" })).toBe("the room is on fire");
});

test.each([en, zh])("every generated name is short enough for the server", ({ names }) => {
  const longest = (words) => words.split(" ").sort((a, b) => b.length - a.length)[0];
  const name = names.join(longest(names.adjectives), longest(names.animals));
  expect(name.length).toBeLessThanOrEqual(24);
});

test("English places have the right endings", () => {
  const places = [1, 2, 3, 11, 22, 100].map((place) => en.race.place(place, 100).split(" ")[0]);
  expect(places).toEqual(["1st", "2nd", "3rd", "11th", "22nd", "100th"]);
});
