import { expect, test } from "vitest";
import { actionFor, actionOf, KEY_ACTIONS, keyName, keysFor, rebind } from "../../src/base/keys";
import { nextFrontier, walk } from "../../src/board/navigation";
import { at } from "./hands";

test("letters are bound without case, and the browser keeps its own keys", () => {
  expect(keyName({ key: "F" })).toBe("f");
  for (const press of [{ key: "f", ctrlKey: true }, { key: "Tab" }, { key: "Escape" }, {}]) {
    expect(keyName(press)).toBeNull();
  }
});

test.each([
  ["Russian", "а", "KeyF", "flag"],
  ["Greek", "Φ", "KeyF", "flag"],
  ["Hebrew", "'", "KeyW", "up"],
  ["Dvorak", "f", "KeyY", "flag"],
  ["Dvorak", "u", "KeyF", undefined],
  ["French", "z", "KeyW", undefined],
])("on a %s layout, %s in the place of %s means %s", (_, key, code, action) => {
  expect(actionOf({}, { key, code })).toBe(action);
});

test("a Cyrillic key is bound by its place, and one that was bound by its letter still works", () => {
  expect(keyName({ key: "ч", code: "KeyX" })).toBe("x");
  expect(actionOf({ chord: ["а"] }, { key: "а", code: "KeyF" })).toBe("chord");
});

test("a rebound action answers to its new key alone", () => {
  const keys = rebind({}, "flag", "x");
  expect([actionFor(keys, "x"), actionFor(keys, "f")]).toEqual(["flag", undefined]);
});

test("taking an action's only key gives it the freed one", () => {
  const keys = rebind({}, "flag", "c");
  expect([keysFor(keys, "flag"), keysFor(keys, "chord")]).toEqual([["c"], ["f"]]);
});

test("after any rebinding every action has a key and no key has two actions", () => {
  const pool = ["x", ...KEY_ACTIONS.flatMap((action) => keysFor({}, action))];
  let keys = {};
  for (let step = 0; step < 500; step++) {
    keys = rebind(keys, KEY_ACTIONS[step % KEY_ACTIONS.length], pool[(step * 7) % pool.length]);
    const bound = KEY_ACTIONS.map((action) => keysFor(keys, action));
    expect(bound.every((list) => list.length > 0)).toBe(true);
    expect(new Set(bound.flat()).size).toBe(bound.flat().length);
  }
});

test("walking stops at the edge", () => {
  expect(walk(["...", "..."], at(0, 1), at(0, 1), 5)).toEqual(at(0, 2));
  expect(walk(["...", "..."], at(0, 1), at(-1, 0), 1)).toEqual(at(0, 1));
});

test("the frontier skips finished numbers and wraps both ways", () => {
  const cells = ["F101.", "11011"];
  expect(nextFrontier(cells, at(0, 0), 1)).toEqual(at(0, 3));
  expect(nextFrontier(cells, at(1, 4), 1)).toEqual(at(0, 3));
  expect(nextFrontier(cells, at(0, 3), -1)).toEqual(at(1, 4));
});

test("the frontier finds a cell walled in by flags, and nothing on a finished board", () => {
  expect(nextFrontier(["2F.", "2FF"], at(0, 0), 1)).toEqual(at(0, 2));
  expect(nextFrontier(["1F"], at(0, 0), 1)).toBeNull();
});
