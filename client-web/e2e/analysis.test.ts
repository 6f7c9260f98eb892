// The analysis board, and the ways that lead to it.
import type { Page } from "playwright-core";
import { test } from "vitest";
import { drawn, eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { boardShown, button, clickCell, flagCell, link, see } from "./harness/room";

const { server, open } = useSite();

const shapes = (page: Page, kind: string) =>
  eventually(() => page.locator(`.board-highlight[data-kind=${kind}]`).count());
const address = (page: Page) => eventually(() => new URL(page.url()).hash);
const tool = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

test("a position is clicked and typed together, proved, contradicted and shared", async () => {
  const page = await open("");
  await link(page, "Analysis board").click();
  await see(page, "The best guess is the dashed circle");
  await clickCell(page, 0, 0);
  await tool(page, "Number 2");
  await clickCell(page, 0, 1);
  await page.locator(".board-stage").focus();
  await page.keyboard.press("0");
  await see(page, "The numbers in purple frames can't all be right");
  await page.keyboard.press("Control+z");
  await see(page, "No cell is proven safe");

  await button(page, "Paste").click();
  const text = page.getByRole("textbox", { name: /As text/ });
  await text.fill("121\n.#.\n...");
  await button(page, "Analyse").click();
  await see(page, "line 2, column 2: '#' is not a cell");
  await expectTidy(page, "pasting a position");
  await text.fill("121\n...\n...");
  await button(page, "Analyse").click();
  await see(page, "No count of mines was given, so this assumes 2");
  await page.getByLabel("Mines", { exact: true }).fill("7");
  await see(page, "It can't have 7 mines. It has at least 2 and at most 5");
  await page.getByLabel("Mines", { exact: true }).fill("3");
  await see(page, "1 cell is proven safe");
  await shapes(page, "known-mine").toBe(2);
  await clickCell(page, 2, 0);
  await see(page, "Its chance of a mine is 33.3%");
  await flagCell(page, 1, 0);
  await address(page).toBe("#3x3x3-121-FHH-HHH");

  await button(page, "Share").click();
  const shared = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const friend = await open(`${shared.slice(server.url.length)}.`);
  await see(friend, "1 cell is proven safe");
  await audit(friend, "a position");
  await clickCell(friend, 1, 2);
  await see(friend, "Where to look");
  await button(friend, "Skip to the answer").click();
  await see(friend, "so the red diamond is a mine");
  await expectTidy(friend, "a position's proof");
});

test("an import shows its board before it is played, and sends a position on", async () => {
  const page = await open("");
  await button(page, "Import a board").click();
  const text = page.getByRole("textbox", { name: /paste a grid/ });
  await text.fill("[[0,0,0,1],[0,0,0,0],[0,0,0,1]]");
  await see(page, "4×3, 2 mines");
  await expectTidy(page, "an import's preview");
  const opening = ["0001", "0012", "112H"].map((row) => row.padEnd(30, "H"));
  await text.fill(["30x16x99", ...opening, ...Array(13).fill("H".repeat(30))].join("\n"));
  await see(page, "this is a game in progress");
  await button(page, "Open on the analysis board").click();
  await see(page, "proven");
  await expectTidy(page, "an expert position");
});

test("a replay's step opens there, unless an admin has switched it off", async () => {
  const invite = server.command("invite", "--admin").split("#")[1];
  const player = await server.api("players", { name: "Ada", invite });
  const room = await server.room(player, { mode: "coop", ...drawn(["..*.", "....", "..*."]) });
  const page = await open(`r/${room.id}`, { player });
  await boardShown(page);
  await clickCell(page, 1, 0);
  await clickCell(page, 0, 2);
  await page.locator(".replay-link").click();
  await page.locator(".chain").waitFor();
  await link(page, "Analyse").click();
  await address(page).toBe("#4x3x2-01HH-02HH-01HH");
  await see(page, "cells are proven safe");

  const admin = await open("admin", { player });
  await admin.getByRole("radio", { name: "Server", exact: true }).check();
  await button(admin, "Switch it off").click();
  await see(admin, "It is switched off for everyone");
  await flagCell(page, 0, 2);
  await see(page, "The analysis board is switched off on this server");
  await button(admin, "Switch it on").click();
  await see(admin, "It is open");
  await button(page, "Try again").click();
  await see(page, "cells are proven safe");
});
