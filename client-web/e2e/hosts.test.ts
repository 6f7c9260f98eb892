// The room's owner, and the host's tools.

import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { SMALL_COOP, SMALL_RACE } from "./harness/boards";
import { gather } from "./harness/gather";
import { openWay, startWay } from "./harness/home";
import { startProxy } from "./harness/proxy";
import { boardShown, button, expectRoster, raceBegun, say, see } from "./harness/room";
import { noteToasts } from "./harness/toasts";

const site = useSite();
const { server, open } = site;

const messages = (page) => page.locator(".message .text").allTextContents();
const authors = (page) => page.locator(".message .author").allTextContents();

async function manage(page, name: string, action: string) {
  await button(page, `Manage ${name}`).click();
  await button(page, action).click();
}

test("a creator who steps out gets the room back, and everyone is told of each change", async () => {
  const players = await Promise.all(["Ada", "Bo", "Cy"].map((name) => server.player(name)));
  const room = await server.room(players[0], SMALL_COOP);
  const proxy = await startProxy(server);
  const ada = await open(`r/${room.id}`, { player: players[0], root: proxy.root });
  await boardShown(ada);
  const bo = await open(`r/${room.id}`, { player: players[1] });
  await boardShown(bo);
  const cy = await open(`r/${room.id}`, { player: players[2] });
  await boardShown(cy);
  const [toBo, toCy] = await Promise.all([bo, cy].map(noteToasts));

  proxy.setDown(true);
  await eventually(toBo).toEqual(["You are the host until Ada is back"]);
  await see(cy, "owner · away");
  expect(await button(bo, "Manage Ada").count()).toBe(0);
  await button(bo, "Manage Cy").click();
  await button(bo, "Remove from the room").waitFor();
  expect(await button(bo, "Make host").count()).toBe(0);

  proxy.setDown(false);
  await bo.getByRole("dialog").waitFor({ state: "detached" });
  await manage(ada, "Cy", "Make host");
  await see(ada, "only they can hand it back");
  await button(ada, "Make host").click();
  await eventually(toCy).toEqual([
    "Bo is the host until Ada is back",
    "Ada is now the host",
    "You are now the host",
  ]);
});

test("a room is named when it is made, and by its host later", async () => {
  const ada = await open("");
  await openWay(ada, "Race friends");
  await ada.getByText("More options", { exact: true }).click();
  await ada.getByLabel("Room name").fill("<b>Friday</b> night");
  await ada.getByRole("checkbox", { name: /Public/ }).check();
  await startWay(ada);
  await ada.locator(".lobby").getByRole("heading", { name: "<b>Friday</b> night" }).waitFor();
  await eventually(() => ada.title()).toContain("<b>Friday</b> night");
  const visitor = await open("");
  await see(visitor, "<b>Friday</b> night");

  await button(ada, "Room options").click();
  await ada.getByLabel("Room name").fill("x".repeat(41));
  await button(ada, "Save").click();
  await see(ada, "the most is 40 characters");
  await audit(ada, "the room's options");
  await ada.getByLabel("Room name").fill("Finals");
  await button(ada, "Save").click();
  await see(visitor, "Finals");
  await button(ada, "Room options").click();
  await ada.getByLabel("Room name").fill("");
  await button(ada, "Save").click();
  await eventually(() => ada.title()).toBe("Race · Beginner · Minefield");

  await ada.goto(server.url);
  await openWay(ada, "Race friends");
  expect(await ada.getByLabel("Room name").inputValue()).toBe("");
});

test("the host mutes someone, deletes a message and replaces a name", async () => {
  const [ada, bo, cy] = (await gather(site, SMALL_COOP, ["Ada", "Rude", "Cy"])).pages;
  await say(bo, "fine");
  await eventually(() => bo.getByRole("textbox", { name: "Message" }).inputValue()).toBe("");
  await say(bo, "awful");
  await eventually(() => messages(cy)).toEqual(["fine", "awful"]);
  expect(await cy.locator(".message button").count()).toBe(0);

  await say(ada, "oops");
  await button(ada, "Manage this message from Ada").click();
  await button(ada, "Delete this message").waitFor();
  expect(await button(ada, "Mute").count()).toBe(0);
  await button(ada, "Delete this message").click();
  await eventually(() => messages(ada)).toEqual(["fine", "awful"]);

  await ada.locator(".chat-log").focus();
  for (const key of ["Tab", "ArrowUp", "ArrowDown", "Enter"]) await ada.keyboard.press(key);
  await button(ada, "Delete this message").waitFor();
  await audit(ada, "managing a message");
  await button(ada, "Delete this message").click();
  await eventually(() => messages(cy)).toEqual(["fine"]);

  await manage(ada, "Rude", "Mute");
  await see(bo, "The host has muted you");
  await bo.reload();
  await see(bo, "The host has muted you");
  await manage(ada, "Rude", "Unmute");
  await bo.getByRole("textbox", { name: "Message" }).waitFor();

  await manage(ada, "Rude", "Replace their name");
  await ada.getByLabel("Name in this room").fill("Bo");
  const toasts = await noteToasts(bo);
  await button(ada, "Save").click();
  await eventually(toasts).toEqual(["The host has named you Bo here"]);
  await expectRoster(cy, ["Ada", "Bo", "Cy"]);
  await eventually(() => authors(cy)).toEqual(["Bo"]);
  await manage(ada, "Bo", "Restore their own name");
  await eventually(() => authors(cy)).toEqual(["Rude"]);
});

test("removing a racer, or someone who spoke and left, takes them off every screen", async () => {
  const { room, pages } = await gather(site, SMALL_RACE, ["Ada", "Rude"]);
  const [ada, rude] = pages;
  const passer = await open(`r/${room.watch_id}`, { player: await server.player("Passer") });
  await say(passer, "spam");
  await see(ada, "spam");
  await passer.close();
  await ada.locator(".watchers").waitFor({ state: "detached" });
  await say(rude, "insult");
  const screen = await open(`r/${room.watch_id}`);
  await see(screen, "insult");
  await button(ada, "Start the race").click();
  await raceBegun(ada);

  for (const opener of ["Manage this message from Passer", "Manage Rude"]) {
    await button(ada, opener).click();
    await button(ada, "Remove from the room").click();
    await button(ada, "Remove").click();
  }
  await see(rude, "You were removed");
  for (const page of [ada, screen]) {
    await eventually(() => page.locator("main").innerText()).not.toMatch(/Rude|Passer|spam|insult/);
  }
});
