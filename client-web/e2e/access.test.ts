// A private server, from its first start.
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { afterEach, beforeEach, expect, test } from "vitest";
import { eventually, Server, useSite, type Visitor } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { boardShown, button, expectRoster, link, see } from "./harness/room";

const site = useSite();
let server: Server;

beforeEach(async () => {
  server = await new Server().start(["--access", "invite"]);
});
afterEach(() => server.stop());

const open = (path: string, visitor: Visitor = {}) =>
  site.open(path, { root: server.url, givesName: true, ...visitor });
const heading = (page: Page, name: string) => page.getByRole("heading", { name }).waitFor();
const tab = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
const confirm = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
const rows = (page: Page) => page.locator(".admin-list > li");

async function giveName(page: Page, name: string) {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await page.keyboard.press("Enter");
}

async function check(page: Page, state: string) {
  await expectTidy(page, state);
  await audit(page, state);
  await page.evaluate(() => document.documentElement.setAttribute("data-theme", "light"));
}

function invited(name: string, ...flags: string[]) {
  return server.api("players", { name, invite: server.command("invite", ...flags).split("#")[1] });
}

test("one shell command leads from an empty private server to a banned player", async () => {
  const ada = await open("leaderboards");
  await heading(ada, "This server is private");
  await check(ada, "stranger");

  await ada.goto(server.command("invite", "--admin"));
  await heading(ada, "Become this server's admin");
  await giveName(ada, "Ada");
  await heading(ada, "You are an admin");
  await check(ada, "new admin");
  await link(ada, "Open the admin page").click();
  await button(ada, "New invite").click();
  await ada.getByLabel("Whom it is for").fill("<b>Chess club</b>");
  await check(ada, "new invite");
  await confirm(ada, "Make the link");
  const invite = (await ada.getByLabel("Invite link").inputValue()).slice(server.url.length);
  await confirm(ada, "Close");
  await see(ada, "<b>Chess club</b>");
  await check(ada, "invites");

  const pest = await open(`${invite}).`);
  await heading(pest, "You are invited to play");
  await check(pest, "invited");
  await giveName(pest, "Pest");
  await pest.locator(".start .primary").click();
  await boardShown(pest);
  const late = await open(invite);
  await heading(late, "This invite doesn't work");

  await tab(ada, "Players");
  await eventually(() => rows(ada).count()).toBe(2);
  await check(ada, "players");
  await ada.getByRole("searchbox").fill("pES");
  await eventually(() => rows(ada).count()).toBe(1);
  await button(ada, "Ban: Pest").click();
  await ada.getByLabel("Reason").fill("Rude in chat");
  await confirm(ada, "Ban");
  await see(pest, "has banned you");
  // They stay the banned player, and aren't taken for a stranger.
  await pest.goto(`${server.url}leaderboards`);
  await see(pest, "has banned you");

  await button(ada, "Unban: Pest").click();
  await confirm(ada, "Unban");
  await button(ada, "Ban: Pest").waitFor();
  await pest.goto(`${server.url}profile`);
  await heading(pest, "Pest");

  await tab(ada, "Audit log");
  await eventually(() => rows(ada).allTextContents()).toEqual(
    [
      /^Unbanned Pest Ada/,
      /^Banned Pest Rude in chatAda/,
      /^Made an invite.*Chess club/,
      /^Became an admin/,
      /^Made an admin link.*Command line/,
    ].map((text) => expect.stringMatching(text)),
  );
  await check(ada, "audit log");
});

test("a watch link shows its room, and a play link lets a stranger in once an admin allows", async () => {
  const player = await invited("Ada", "--admin");
  const room = await server.room(player, { mode: "coop" });
  const host = await open(`r/${room.id}`, { player });
  await boardShown(host);
  await expectRoster(await open(`r/${room.watch_id}`), ["Ada"]);
  await see(await open(`present/${room.watch_id}#${room.id}`), /^Co-op/);

  const guest = await open(`r/${room.id}`);
  await heading(guest, "This server is private");
  expect(await guest.locator("body").textContent()).not.toContain("Ada");

  const admin = await open("admin", { player });
  await button(admin, "Let room links invite").click();
  await confirm(admin, "Let room links invite");
  await see(admin, "also lets a newcomer in");
  const { code } = await server.api(`rooms/${room.id}/code`, {}, player.token);
  await guest.goto(server.url);
  await link(guest, "Enter a room code").click();
  await guest.getByLabel("Room code").fill(code);
  await guest.keyboard.press("Enter");
  await giveName(guest, "Bo");
  await expectRoster(host, ["Ada", "Bo"]);
});

test("a player on a new device gets into a room by their recovery code, and can download", async () => {
  const player = await invited("Ada");
  const room = await server.room(player, { mode: "coop" });
  const { code } = await server.api("players/me/recovery-code", {}, player.token);
  const page = await open(`r/${room.id}`);
  await button(page, "Played here on another device?").click();
  await page.getByRole("dialog").getByRole("textbox").fill(code);
  await page.keyboard.press("Enter");
  await boardShown(page);

  const refused: string[] = [];
  page.on("response", (reply) => reply.status() >= 400 && refused.push(reply.url()));
  const listed = page.waitForResponse(/\/rooms\?/);
  await page.goto(server.url);
  await listed;
  await link(page, "Leaderboards").click();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: /CSV/ }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("rank,");
  expect(refused).toEqual([]);
  expect(await link(page, "Admin").count()).toBe(0);
  await page.goto(`${server.url}admin`);
  await heading(page, "This page is for admins");
});

test("a player becomes an admin as themselves, appoints a moderator and withdraws an invite", async () => {
  const [player, helper] = [await invited("Ada"), await invited("李小龙")];
  const ada = await open(server.command("invite", "--admin").slice(server.url.length), { player });
  await see(ada, "You stay Ada");
  await button(ada, "Accept the invite").click();
  const unused = server.command("invite").slice(server.url.length);
  await link(ada, "Admin").click();
  await button(ada, "Withdraw").click();
  await confirm(ada, "Withdraw");
  await see(ada, "Withdrawn");
  await heading(await open(unused, { locale: "zh-CN" }), "这个邀请无法使用");

  await tab(ada, "Players");
  await button(ada, "Role: Ada").click();
  await ada.getByRole("radio", { name: /^Member/ }).check();
  await confirm(ada, "Save");
  await see(ada, "Make someone else an admin first.");
  await check(ada, "role");
  await confirm(ada, "Close");
  await button(ada, "Role: 李小龙").click();
  await ada.getByRole("radio", { name: /^Moderator/ }).check();
  await confirm(ada, "Save");
  await see(ada, /^Moderator ·/);

  const moderator = await open("", { player: helper, locale: "zh-CN" });
  await link(moderator, "管理").click();
  await tab(moderator, "玩家");
  // Both are staff, to whom a moderator can do nothing.
  await eventually(() => rows(moderator).getByRole("button").allTextContents()).toEqual([
    "成绩",
    "成绩",
  ]);
  await check(moderator, "moderator in Chinese");
});
