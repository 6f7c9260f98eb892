import { expect, test } from "vitest";
import { drawn, eventually, LAN_HOST, useSite } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { scriptedRacers } from "./harness/racers";
import { button, connected, link, raceBegun, say, see } from "./harness/room";

const { server, open } = useSite();

const HALL = { width: 1920, height: 1080 };
const SCREENS = [HALL, { width: 1366, height: 657 }, { width: 1024, height: 768 }];

/** They look alike from the start, and differ beyond the wall. */
const LAYOUTS = [
  ["S..*..*.", "...*....", "...*...."],
  ["S..*....", "...*....", "...*.*.."],
];

const pictures = (page) =>
  page.locator(".leaders canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));

async function raceOn(settings: object) {
  const host = await server.player("Host");
  const room = await server.room(host, { mode: "race", ...settings });
  const ada = await open(`r/${room.id}`, { player: host });
  await connected(ada);
  const racers = await scriptedRacers(await open("healthz"), server, room.id, ["Bo", "Cy"]);
  // The host's own browser, as it often is.
  const hall = await open(`present/${room.watch_id}#${room.id}`, { player: host, viewport: HALL });
  await see(hall, "3 players");
  await button(ada, "Start the race").click();
  await raceBegun(ada);
  return { ada, hall, racers, room };
}

test("while people race on one layout, the screen is the same whatever that hides", async () => {
  const seen = [];
  for (const [layout, cell] of [
    [LAYOUTS[0], [0, 4]],
    [LAYOUTS[1], [1, 6]],
  ]) {
    const { hall, racers } = await raceOn(drawn(layout));
    await racers.open(1, [cell]);
    await racers.open(0, [[0, 3]]);
    await racers.send(1, { op: "chat", text: `${cell} is safe` });
    await see(hall, /Bo.? hits a mine/);
    await eventually(() => hall.locator(".leaders b").allTextContents()).toContain("50%");
    await eventually(async () => new Set(await pictures(hall)).size).toBe(2);
    expect(await hall.locator(".latest-chat").count()).toBe(0);
    seen.push((await pictures(hall)).sort());
  }
  expect(seen[0]).toEqual(seen[1]);
});

test("on twin boards it shows the racers' own boards, and then the podium", async () => {
  const { ada, hall, racers } = await raceOn({ level: "expert", boards: "twin" });
  await eventually(async () => new Set(await pictures(hall)).size).toBe(3);
  await expectTidy(hall, "presenter race", { screens: SCREENS });
  await audit(hall, "presenter race");
  for (const nth of [0, 1]) await racers.send(nth, { op: "resign" });
  await see(hall, "1 of 3 racing");
  await button(ada, "Resign").click();
  await ada.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await see(hall, "Host wins the race");
  await expectTidy(hall, "presenter results", { screens: SCREENS });
});

test("the host opens it, hides the code and the chat, and can lock the room under it", async () => {
  const root = `http://${LAN_HOST}:${server.port}/`;
  const host = await server.player("Ada");
  const room = await server.room(host, { mode: "race", name: "Office night" });
  const ada = await open(`r/${room.id}`, { player: host, root });
  await say(ada, "hello, hall");
  await button(ada, "Big screen").click();
  await expectTidy(ada, "presenter dialog");
  const hall = await open(await link(ada, "Open the big screen").getAttribute("href"), {
    root,
    viewport: HALL,
  });
  await hall.locator(".way-in strong").waitFor();
  const code = await hall.locator(".way-in strong").textContent();
  expect((await server.api(`codes/${code}`)).room).toBe(room.id);
  await see(hall, "Office night");
  await see(hall, "hello, hall");
  await expectTidy(hall, "presenter lobby", { screens: SCREENS });
  await audit(hall, "presenter lobby");

  await ada.getByRole("checkbox", { name: "Show how to join" }).click();
  await ada.getByRole("checkbox", { name: "Show the chat" }).click();
  await eventually(() => hall.locator(".qr, .way-in, .latest-chat").count()).toBe(0);
  await ada.keyboard.press("Escape");
  await button(ada, "Lock").click();
  await hall.reload();
  await see(hall, "1 player");
  expect(await hall.locator("main").textContent()).not.toMatch(new RegExp(`${code}|hello`));
});
