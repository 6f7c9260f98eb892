import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

/** Loads the store afresh, as a new page would, over the given storage. */
function load(stored = {}, languages = ["en"]) {
  vi.stubGlobal("navigator", { languages });
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, value) => Object.assign(stored, { [key]: value }),
  });
  vi.resetModules();
  return import("../../src/base/prefs");
}

test("a choice outlives the page, and defaults are not written", async () => {
  const stored = {};
  (await load(stored)).prefs.cellSize.value = 24;
  expect(stored).toEqual({ "minefield.prefs.cellSize": "24" });
  expect((await load(stored)).prefs.cellSize.value).toBe(24);
});

test("a damaged preference gives its default and spares the others", async () => {
  const { prefs } = await load({
    "minefield.prefs.theme": '"neon"',
    "minefield.prefs.cellSize": "{",
    "minefield.prefs.keys": '{"flag":7}',
    "minefield.prefs.sound": "false",
  });
  const values = [prefs.theme, prefs.cellSize, prefs.keys, prefs.sound].map(({ value }) => value);
  expect(values).toEqual(["system", "auto", {}, false]);
});

test("preferences work where storage refuses to save", async () => {
  const { prefs, theme } = await load(Object.freeze({}));
  prefs.theme.value = "classic";
  expect(theme.value).toBe("classic");
});

test.each([
  [["fr", "zh-TW", "en"], "zh"],
  [["en-GB", "zh"], "en"],
  [["zha"], "en"],
])("a browser that asks for %j gets %s", async (languages, expected) => {
  expect((await load({}, languages)).language.value).toBe(expected);
});
