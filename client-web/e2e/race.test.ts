import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { RIGHT_SIDE, SMALL_RACE } from "./harness/boards";
import { openWay } from "./harness/home";
import { button, clickCell, expectRoster, meter, raceBegun, say, see } from "./harness/room";

const { server, open } = useSite();

async function lobby(names: string[], settings = {}) {
  const players = await Promise.all(names.map((name) => server.player(name)));
  const room = await server.room(players[0], { ...SMALL_RACE, ...settings });
  const pages = [];
  for (const player of players) {
    pages.push(await open(`r/${room.id}`, { player }));
    await expectRoster(pages[0], names.slice(0, pages.length));
  }
  return { room, pages };
}

async function clear(page) {
  for (const [r, c] of RIGHT_SIDE) await clickCell(page, r, c);
}

async function resign(page) {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}

const scores = (page) => page.locator(".standings tbody td:last-child").allTextContents();

test("three race with a spectator, through the podium and a rematch", async () => {
  const { room, pages } = await lobby(["Ada", "Bo", "Cy"], { freeze_ms: 3000 });
  const [ada, bo, cy] = pages;
  const fan = await open(`r/${room.watch_id}`, { player: await server.player("Fan") });
  await button(bo, "Ready").click();
  await see(ada, "1 of 2 ready");
  await Promise.all([cy.locator(".countdown").waitFor(), button(ada, "Start the race").click()]);
  await Promise.all(pages.map(raceBegun));
  await eventually(() => fan.locator(".tile").count()).toBe(3);
  expect(await ada.locator(".tile").count()).toBe(0);

  await say(fan, "the right side is safe");
  await see(fan, "the right side is safe");
  await clickCell(ada, 0, 3);
  await see(ada, /Frozen for \d s/);
  expect(await meter(ada, "heart")).toBe(2);

  await fan.locator(".tile", { hasText: "Bo" }).click();
  await fan.locator(".board-grid").waitFor();
  await clear(bo);
  await see(bo, "the right side is safe");
  await bo.getByRole("radio", { name: "Racers" }).check();
  await bo.locator(".tile", { hasText: "Cy" }).waitFor();
  await cy.locator(".closing").waitFor();
  expect(await cy.locator(".message").count()).toBe(0);

  await ada.locator(".freeze").waitFor({ state: "detached" });
  await clear(ada);
  await resign(cy);
  await see(bo, "You won!");
  await see(ada, "You came 2nd");
  await see(fan, "The race is over");
  expect(await fan.locator(".podium bdi").allTextContents()).toEqual(["Bo", "Ada", "Cy"]);
  expect(await fan.locator(".chart polyline").count()).toBe(3);
  await eventually(() => scores(fan)).toEqual(["+2", "+1", "+0"]);

  await button(ada, "Rematch").click();
  await Promise.all(pages.map(raceBegun));
  for (const page of [cy, bo, ada]) {
    await clear(page);
    await page.getByRole("radio", { name: "Racers" }).waitFor();
  }
  const overall = () => fan.locator(".overall tbody tr").allTextContents();
  await eventually(overall).toEqual(["1BBo3", "2CCy2", "3AAda1"]);
  expect(await fan.locator(".podium bdi").allTextContents()).toEqual(["Cy", "Bo", "Ada"]);

  expect(await button(bo, "Reset").count()).toBe(0);
  await button(ada, "Reset").click();
  await ada.getByRole("dialog").getByRole("button", { name: "Reset" }).click();
  await fan.locator(".overall").waitFor({ state: "detached" });
});

test("whoever resigns first is last, and a tie for first is called a draw", async () => {
  const [ada, bo] = (await lobby(["Ada", "Bo"], { lives: 1 })).pages;
  await button(ada, "Start the race").click();
  await Promise.all([ada, bo].map(raceBegun));
  await resign(ada);
  await see(bo, "Resigned");
  await resign(bo);
  await see(ada, "You came 2nd");

  await button(ada, "Rematch").click();
  for (const page of [ada, bo]) {
    await raceBegun(page);
    await clickCell(page, 0, 3);
  }
  for (const page of [ada, bo]) await see(page, "A draw for first place");
});

test("someone who arrives at a running race watches it, and plays the next", async () => {
  const { room, pages } = await lobby(["Ada", "Bo"], { spectators_see: "progress" });
  const [ada] = pages;
  await button(ada, "Start the race").click();
  await raceBegun(ada);
  const late = await open(`r/${room.id}`);
  await see(late, "You will play in the next one");
  await see(late, "Boards are hidden in this race");

  await button(ada, "End game").click();
  await ada.getByRole("dialog").getByRole("button", { name: "End game" }).click();
  await see(late, "Game stopped");
  await button(ada, "Rematch").click();
  await see(late, /of 3$/);
});

test("a spectator chooses the boards on the wall", async () => {
  const { room, pages } = await lobby(["Ada", "Bo"]);
  await button(pages[0], "Start the race").click();
  const fan = await open(`r/${room.watch_id}`);
  const wall = () => fan.locator(".tile bdi").allTextContents();
  await eventually(wall).toEqual(["Ada", "Bo"]);
  await button(fan, "Show the board of Ada").click();
  await eventually(wall).toEqual(["Bo"]);
  await button(fan, "Show the board of Ada").click();
  await eventually(wall).toEqual(["Ada", "Bo"]);
});

test("a quick race starts by itself, and a late arrival is offered the next", async () => {
  const racers = [await open(""), await open("")];
  for (const page of racers) {
    await openWay(page, "Quick race");
    await button(page, "Find a race").click();
    await see(page, page === racers[0] ? "Looking for a rival" : /Starting in \d+ s/);
  }
  await Promise.all(racers.map(raceBegun));

  const late = await open(racers[0].url().slice(server.url.length));
  await see(late, "This race began without you");
  await button(late, "Join the next race").click();
  await see(late, "Looking for a rival");
  expect(late.url()).not.toBe(racers[0].url());
});
