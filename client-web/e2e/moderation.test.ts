// Reports and the moderators' tools, from both sides.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { boardShown, button, expectRoster, link, say, see } from "./harness/room";
import { winRankedSolo } from "./harness/solving";

const site = useSite();
const { server } = site;

const tab = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
const confirm = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).click();

async function act(page: Page, verb: string, about: string) {
  await page
    .getByRole("button", { name: `${verb}: ${about}` })
    .first()
    .click();
  await confirm(page, verb);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

async function check(page: Page, state: string) {
  await expectTidy(page, state, { floating: [".toast"] });
  await audit(page, state);
  await page.evaluate(() => document.documentElement.setAttribute("data-theme", "light"));
}

const newAdmin = (name: string) =>
  server.api("players", { name, invite: server.command("invite", "--admin").split("#")[1] });

test("a guest reports a message and a room, and a moderator deals with both", async () => {
  const [admin, pest, bo] = [
    await newAdmin("Ada"),
    await server.player("Pest"),
    await server.player("Bo"),
  ];
  const room = await server.room(pest, { mode: "coop", level: "expert", name: "<b>Rude</b> room" });
  const host = await site.open(`r/${room.id}`, { player: pest });
  await boardShown(host);
  const guest = await site.open(`r/${room.id}`, { player: bo });
  await say(guest, "Is that corner safe?");
  await see(host, "Is that corner safe?");
  await say(host, "Only a fool would ask");

  await button(guest, "Report this message from Pest").click();
  await guest.getByLabel("What is wrong?").fill("All evening");
  await check(guest, "report");
  await confirm(guest, "Send the report");
  await see(guest, "The moderators have your report");
  await button(guest, "Report Pest").click();
  await guest.getByLabel("What to report").selectOption({ index: 1 });
  await confirm(guest, "Send the report");
  await guest.getByRole("dialog").waitFor({ state: "detached" });

  const ada = await site.open("admin", { player: admin });
  await eventually(() => ada.locator("mark").allTextContents()).toEqual([
    "Only a fool would ask",
    "<b>Rude</b> room",
  ]);
  await see(ada, "All evening");
  await check(ada, "reports");
  await act(ada, "Remove the message", "Pest");
  await eventually(() => guest.locator(".message .text").allTextContents()).toEqual([
    "Is that corner safe?",
  ]);
  await act(ada, "Mute", "Pest");
  await see(host, "A moderator has muted you.");
  await button(ada, "Rename: Pest").first().click();
  await ada.getByRole("textbox", { name: "Name", exact: true }).fill("Calm");
  await ada.getByLabel("Lock the name").check();
  await confirm(ada, "Save");
  await expectRoster(guest, ["Calm", "Bo"]);
  await act(ada, "Uphold", "Message, Calm");
  await eventually(() => ada.locator(":focus").textContent()).toBe("Upheld");

  await tab(ada, "Server");
  await ada.getByLabel("Refused in names").fill("Darn，笨蛋\n");
  await button(ada, "Save the words").click();
  await eventually(() => ada.getByLabel("Refused in names").inputValue()).toBe("darn\n笨蛋");
  await say(guest, "ＤＡＲＮ it");
  await see(guest, "a word which this server blocks");

  const unlucky = await site.open("", { player: { name: "Darn Otter", isUnasked: true } });
  await unlucky.locator(".start .primary").click();
  await boardShown(unlucky);
  await unlucky.close();

  const board = await guest.locator(".board-grid").boundingBox();
  await ada.getByLabel("The server's name").fill("Northfield Sixth Form Sweepers");
  await ada
    .getByLabel("Notice for all")
    .fill(
      "We restart at five for an upgrade. Games go on afterwards from where they were, so nothing is lost.",
    );
  await button(ada, "Save the name and notice").click();
  await guest.getByRole("complementary").getByText("We restart at five").waitFor();
  await link(guest, "Northfield Sixth Form Sweepers").waitFor();
  expect(await guest.locator(".board-grid").boundingBox()).toEqual(board);
  await check(guest, "notice in a room");
  await check(ada, "server settings");
  await button(guest, "Dismiss the notice").click();
  await guest.getByRole("complementary").waitFor({ state: "detached" });

  await tab(ada, "Rooms");
  await see(ada, "2 seated");
  await expectTidy(ada, "open rooms", { floating: [".toast"] });
  await act(ada, "Close the room", "<b>Rude</b> room");
  await see(guest, "A moderator has closed this room.");
});

test("a result is reported from its leaderboard, and removed on the evidence", async () => {
  const [admin, cheat] = [await newAdmin("李小龙"), await server.player("Cheat")];
  await winRankedSolo(await site.open("", { player: cheat }), server, cheat);

  const rival = await site.open("leaderboards?style=no_guess");
  await button(rival, "Report a result").waitFor();
  await expectTidy(rival, "leaderboard with reports");
  await button(rival, "Report a result").click();
  await see(rival, "Cheat's result");
  await confirm(rival, "Send the report");
  await see(rival, "The moderators have your report");

  const page = await site.open("admin", { player: admin, locale: "zh-CN" });
  await page.getByText("如此幸运的概率").scrollIntoViewIfNeeded();
  await check(page, "evidence in Chinese");
  await tab(page, "玩家");
  await button(page, "成绩: Cheat").click();
  await act(page, "移除", "Cheat");
  await see(page, "不计排名");
  expect((await server.api("leaderboards/solo?no_guess=true")).total).toBe(0);
});
