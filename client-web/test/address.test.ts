import { expect, test } from "vitest";
import { parseRoot } from "../src/room/address";

test.each([
  [" 192.168.1.20 ", "http://192.168.1.20:8080/"],
  ["attic.local:80", "http://attic.local/"],
  ["[fd00::7]", "http://[fd00::7]:8080/"],
  ["https://example.com/mines", "https://example.com/mines/"],
  ["http://192.168.1.20:8080/r/abc?x#y", "http://192.168.1.20:8080/"],
  ["", undefined],
  ["my computer", undefined],
  ["localhost:8080", undefined],
  ["javascript://example.com", undefined],
])("the typed address %j is shared as %s", (typed, root) => {
  expect(parseRoot(typed, "http://localhost:8080/")).toBe(root);
});
