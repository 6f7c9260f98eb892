import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { SMALL_COOP } from "./harness/boards";
import {
  boardShown,
  button,
  clickCell,
  expectMinesLeft,
  expectRoster,
  flagCell,
  meter,
  say,
  see,
} from "./harness/room";

const { server, open } = useSite();

/** A room with each of these players in it, the first as host. */
async function gather(...names: string[]) {
  const players = await Promise.all(names.map((name) => server.player(name)));
  const room = await server.room(players[0], SMALL_COOP);
  const pages = [];
  for (const player of players) {
    pages.push(await open(`r/${room.id}`, { player }));
    await boardShown(pages.at(-1));
  }
  return { room, pages };
}

test("two players and a spectator finish a game, with a reload in the middle", async () => {
  const { room, pages } = await gather("Ada", "Bo");
  const [ada, bo] = pages;
  const fan = await open(`r/${room.watch_id}`);
  await boardShown(fan);
  await see(ada, "1 watching");

  await clickCell(ada, 0, 0);
  await flagCell(bo, 0, 3);
  await clickCell(fan, 2, 3);
  await expectMinesLeft(fan, 2);
  await bo.reload();
  await expectMinesLeft(bo, 2);
  await clickCell(bo, 1, 3);
  await eventually(() => meter(ada, "heart")).toBe(2);
  for (const r of [0, 1, 2]) await clickCell(bo, r, 4);

  for (const page of [ada, bo, fan]) {
    await see(page, "Cleared!");
    expect(await page.locator(".share").allTextContents()).toEqual(["75%", "25%"]);
    expect(await page.locator(".time").textContent()).toMatch(/^\d+\.\d{3} s$/);
    expect(await page.locator(".stats dd").first().textContent()).toBe("4");
  }
  expect(await fan.evaluate(() => JSON.stringify(localStorage))).not.toContain("token");

  await button(ada, "Play again").click();
  await expectMinesLeft(fan, 3);
  await expectRoster(bo, ["Ada", "Bo"]);
  expect(ada.url()).toBe(`${server.url}r/${room.id}`);
});

test("reloading again and again leaves one entry, with the same seat and share", async () => {
  const [ada, bo] = (await gather("Ada", "Bo")).pages;
  await clickCell(bo, 0, 0);
  await see(ada, "75%");
  for (let n = 0; n < 4; n++) await bo.reload();
  await boardShown(bo);
  await expectRoster(ada, ["Ada", "Bo"]);
  await eventually(() => ada.locator(".player").last().innerText()).toMatch(/^B\s+Bo\s+75%/);
});

test("players see each other's cursors and pings by name", async () => {
  const [ada, bo] = (await gather("Ada", "Bo")).pages;
  await expectRoster(ada, ["Ada", "Bo"]);
  await ada.keyboard.down("Alt");
  await clickCell(ada, 1, 1);
  await bo.locator(".board-ping", { hasText: "Ada" }).waitFor({ state: "attached" });
  await bo.locator(".board-cursor", { hasText: "Ada" }).waitFor({ state: "attached" });
});

test("markup in names and chat shows as text, and two of one name can be told apart", async () => {
  const name = "<b>Ada</b> 小明🙂";
  const [first, second] = (await gather(name, name)).pages;
  await say(first, "<img src=x> & more");
  await see(second, "<img src=x> & more");
  await expectRoster(second, [`${name} (A)`, `${name} (B)`]);
  expect(await second.locator(".player .badge").allTextContents()).toEqual(["A", "B"]);
  expect(await second.locator("main img").count()).toBe(0);
  await second.reload();
  await see(second, "<img src=x> & more");
});

test("a refused message says why and stays in its field", async () => {
  const [ada] = (await gather("Ada", "Bo")).pages;
  await say(ada, "abc\u202edef");
  await see(ada, "invisible control character");
  expect(await ada.getByRole("textbox", { name: "Message" }).inputValue()).toBe("abc\u202edef");
});

test("a nameless spectator can join the chat, and still has no seat", async () => {
  const { room, pages } = await gather("Ada");
  const fan = await open(`r/${room.watch_id}`);
  await fan.getByRole("button", { name: /^Chat as/ }).click();
  await say(fan, "good luck");
  await see(pages[0], "good luck");
  await expectRoster(fan, ["Ada"]);
  expect(await button(fan, "Take a seat").count()).toBe(0);
});

test("a guest can't wipe a running game, and the host is asked first", async () => {
  const [ada, bo] = (await gather("Ada", "Bo")).pages;
  await flagCell(bo, 0, 3);
  await expectMinesLeft(ada, 2);
  await bo.keyboard.press("F2");
  await ada.keyboard.press("F2");
  expect(await button(bo, "New board").count()).toBe(0);
  await flagCell(bo, 1, 3);
  await expectMinesLeft(ada, 1);

  await button(ada, "New board").click();
  await ada.getByRole("dialog").getByRole("button", { name: "New board" }).click();
  await expectMinesLeft(bo, 3);
});

test("when the host leaves, the next can configure, start, lock and kick", async () => {
  const { room, pages } = await gather("Ada", "Bo", "Cy");
  const [ada, bo, cy] = pages;
  await ada.close();
  await button(bo, "Change game").click();
  await bo.getByRole("radio", { name: "Intermediate" }).check();
  await button(bo, "Apply").click();
  await expectMinesLeft(cy, 40);

  await button(bo, "Manage Cy").click();
  await button(bo, "Remove from the room").click();
  await button(bo, "Remove").click();
  await see(cy, "You were removed");
  await cy.reload();
  await see(cy, "You were removed");

  await button(bo, "Lock").click();
  await see(bo, "Locked");
  const newcomer = await open(`r/${room.id}`);
  await see(newcomer, "This room is locked");
  await button(bo, "Unlock").click();
  await button(bo, "Lock").waitFor();
  await button(newcomer, "Try again").click();
  await expectMinesLeft(newcomer, 40);
});

test("the host hands over, watches through a reload, and sits down again", async () => {
  const [ada, bo] = (await gather("Ada", "Bo")).pages;
  await button(ada, "Manage Bo").click();
  await button(ada, "Make host").click();
  await ada.getByRole("dialog", { name: "Hand the room to Bo?" }).waitFor();
  await button(ada, "Make host").click();
  await button(bo, "Change game").waitFor();
  await button(ada, "Just watch").click();
  await see(bo, "1 watching");
  await ada.reload();
  await button(ada, "Take a seat").last().click();
  await button(ada, "Just watch").waitFor();
  await flagCell(ada, 0, 3);
  await expectMinesLeft(bo, 2);
});

test("settings that are refused say why, and don't cost the game", async () => {
  const [ada] = (await gather("Ada")).pages;
  await clickCell(ada, 0, 0);
  await flagCell(ada, 0, 3);
  await button(ada, "Change game").click();
  const mines = ada.getByLabel("Mines", { exact: true });
  await mines.fill("14");
  // Without the form's own limit, the refusal comes from the server.
  await mines.evaluate((field) => field.removeAttribute("max"));
  await button(ada, "End this game and apply").click();
  await see(ada, "Too many mines: these settings allow 6");
  await ada.keyboard.press("Escape");
  await flagCell(ada, 1, 3);
  await expectMinesLeft(ada, 1);
});
