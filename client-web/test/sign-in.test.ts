import { afterEach, expect, test, vi } from "vitest";
import { returnAddress } from "../src/ui/access/signIn";

const HOME = "https://example.com/mines/";

afterEach(() => vi.unstubAllGlobals());

test.each(["", "daily", "r/abc?x=1", "invite#code"])("a sign-in returns to the page %j", (to) => {
  vi.stubGlobal("document", { baseURI: HOME });
  expect([returnAddress(to), returnAddress(HOME + to)]).toEqual([HOME + to, HOME + to]);
});

test.each([
  "https://elsewhere.example/mines/",
  "https://example.com.elsewhere.example/mines/",
  "https://example.com@elsewhere.example/mines/",
  "http://example.com/mines/daily",
  "//elsewhere.example",
  "/\\elsewhere.example",
  "/mines-old/",
  "../outside",
  "%2e%2e/outside",
  "javascript:void 0",
  "https://",
  "api/v1/server",
  "sign-in#code=1",
])("a sign-in goes home and not to %j", (to) => {
  vi.stubGlobal("document", { baseURI: HOME });
  expect(returnAddress(to)).toBe(HOME);
});
