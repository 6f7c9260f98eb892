import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { drawn, eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { boardShown, button, clickCell, link, see } from "./harness/room";
import { winRankedSolo } from "./harness/solving";

const { server, open } = useSite();

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFile(await file.path(), "utf8");
}

test("a solo win stands on the leaderboards, which download as CSV", async () => {
  const player = await server.player("<b>Ada</b>");
  const page = await open("leaderboards", { player });
  await see(page, "Nobody is here yet.");
  await winRankedSolo(page, server, player);
  await page.goto(`${server.url}leaderboards`);
  await page.getByRole("radio", { name: "No guessing" }).check();
  await page.getByRole("radio", { name: "This week" }).check();
  await link(page, "<b>Ada</b>").waitFor();
  await audit(page, "the leaderboards");
  expect(await download(page, link(page, "Download CSV"))).toContain("1,<b>Ada</b>,");

  await page.getByRole("link", { name: "watch the replay" }).click();
  await page.getByRole("heading", { name: "Solo · Beginner" }).waitFor();
});

test("a recovery code brings a player to another browser, where they download and delete", async () => {
  const player = await server.player("Grace");
  const laptop = await open("profile", { player });
  await button(laptop, "Get a recovery code").click();
  await button(laptop, "Make a new code").click();
  const code = await laptop.getByRole("textbox", { name: "Recovery code" }).inputValue();
  await audit(laptop, "a new code");

  const phone = await open("profile");
  await button(phone, "Use a recovery code").click();
  await phone.getByRole("textbox", { name: "Recovery code" }).fill("wrong");
  await phone.keyboard.press("Enter");
  await see(phone, "Nobody has that code.");
  await audit(phone, "a wrong code");
  await phone.getByRole("textbox", { name: "Recovery code" }).fill(code.toLowerCase());
  await phone.keyboard.press("Enter");
  await phone.getByRole("heading", { name: "Grace" }).waitFor();

  const data = JSON.parse(await download(phone, button(phone, "Download my data")));
  expect(data.profile.id).toBe(player.id);
  await button(phone, "Delete me").click();
  await button(phone, "Delete").click();
  await see(phone, "once you have played");
  await laptop.reload();
  await see(laptop, "once you have played");
  await laptop.goto(`${server.url}p/${player.id}`);
  await see(laptop, "No such player");
});

test("the API page lists every operation and tries one", async () => {
  const page = await open("api-docs");
  const { paths } = await server.api("openapi.json");
  const operations = Object.values(paths).flatMap(Object.keys);
  await eventually(() => page.locator("details.card").count()).toBe(operations.length);
  await page.getByText("A daily's leaderboard").click();
  await page.getByText("200 application/json").click();
  await see(page, "The entries on all pages.");
  await page.getByRole("textbox", { name: "level" }).fill("expert");
  await button(page, "Send").click();
  await see(page, '"level": "expert"');
  await audit(page, "the API page");
});

test("the API page's curl line has the token, and a file is offered for saving", async () => {
  const player = await server.player("Ada");
  const room = await server.room(player, { mode: "coop", ...drawn(["*.", ".."]) });
  const page = await open(`r/${room.id}`, { player });
  await boardShown(page);
  await clickCell(page, 0, 0);
  const game = /g\/([\w-]+)/.exec(await page.locator(".replay-link").getAttribute("href"))[1];

  await page.goto(`${server.url}api-docs`);
  await page.getByText("Export a finished game").click();
  await button(page, "Send").click();
  await see(page, "“id” can't be left empty.");
  await page.getByRole("textbox", { name: "id" }).fill(game);
  await page.getByRole("textbox", { name: "format" }).fill("mbf");
  const curl = () => page.getByRole("textbox", { name: "curl" }).inputValue();
  const url = `'${server.url}api/v1/games/${game}/export?format=mbf'`;
  expect(await curl()).toBe(`curl -OJ -H 'Authorization: Bearer ${player.token}' ${url}`);
  await button(page, "Send").click();
  await see(page, "A file of 6 bytes");
  const file = await download(page, button(page, "Save as a file"));
  expect([...Buffer.from(file)]).toEqual([2, 2, 0, 1, 0, 0]);
  await expectTidy(page, "a file on the API page");
  await page.getByRole("checkbox", { name: "Use my token" }).uncheck();
  expect(await curl()).toBe(`curl -OJ ${url}`);
});
