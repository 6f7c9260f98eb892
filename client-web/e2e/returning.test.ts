// What the home page remembers of a player.
import { expect, test } from "vitest";
import { useSite } from "./harness";
import { audit } from "./harness/audit";
import { SMALL_COOP } from "./harness/boards";
import { openWay, startWay } from "./harness/home";
import { expectTidy } from "./harness/layout";
import { boardShown, button, expectMinesLeft, flagCell, link, meter, see } from "./harness/room";

const { server, open } = useSite();

const part = (page, title: string) =>
  page.locator(".overview > *", { has: page.getByRole("heading", { name: title }) });

test("a returning player finds their game, rooms, club and coming tournament", async () => {
  const [ada, ben] = [await server.player("Ada"), await server.player("Ben")];
  const club = await server.api("clubs", { name: "<b>Sappers</b>" }, ben.token);
  await server.api(`clubs/${club.id}/members`, { invite: club.invite }, ada.token);
  const tournament = { name: "Friday", rounds: [{}, {}], starts_at_ms: Date.now() + 3_600_000 };
  const settings = { mode: "race", tournament };
  await server.api(`clubs/${club.id}/rooms`, { settings }, ben.token);
  await server.room(ada, { mode: "pairs", name: "Tea break" });
  const room = await server.room(ada, { ...SMALL_COOP, name: "Lunch" });
  const page = await open(`r/${room.id}`, { player: ada });
  await boardShown(page);
  const mines = await meter(page, "flag");
  await flagCell(page, 0, 3);
  await expectMinesLeft(page, mines - 1);
  // Its answer shows that the flag is stored.
  await page.reload();
  await expectMinesLeft(page, mines - 1);

  await link(page, "Minefield").click();
  await see(page, "Welcome, Ada");
  await part(page, "Your rooms").getByRole("link", { name: "Tea break" }).waitFor();
  await part(page, "Your clubs").getByRole("link", { name: "<b>Sappers</b>" }).waitFor();
  await part(page, "Your tournaments").getByRole("link", { name: "Friday" }).waitFor();
  await part(page, "Today's boards").waitFor();
  await link(page, "Clubs").waitFor();
  expect(await part(page, "Your rooms").textContent()).not.toContain("Lunch");
  await expectTidy(page, "a returning player's home");
  await audit(page, "a returning player's home");
  await link(page, "Continue: Lunch").click();
  await expectMinesLeft(page, mines - 1);
});

test("each way keeps its own settings, and its button starts with them", async () => {
  const page = await open("");
  await openWay(page, "Solo");
  await page.getByRole("radio", { name: "Expert" }).check();
  await startWay(page);
  await expectMinesLeft(page, 99);
  await page.goBack();
  await button(page, "Play with friends").click();
  await expectMinesLeft(page, 10);
  await page.goBack();
  await page.getByRole("button", { name: /^Expert: change/ }).waitFor();
  expect(await link(page, "Solo · Expert").getAttribute("href")).toMatch(/\?solo$/);
  await button(page, "Play").click();
  await expectMinesLeft(page, 99);
});

test("the settings that the first release kept in the browser are still used", async () => {
  const page = await open("");
  await page.evaluate(() => {
    const choice = { way: "together", mode: "coop", level: "intermediate", lives: 5 };
    localStorage.setItem("minefield/new-game", JSON.stringify(choice));
  });
  await page.reload();
  await button(page, "Play with friends").click();
  await expectMinesLeft(page, 40);
  expect(await meter(page, "heart")).toBe(5);
});

test("the ways to play are offered even if the overview can't be read", async () => {
  const page = await open("how-to-play", { player: await server.player("Ada") });
  await page.route("**/players/me/agenda", (route) => route.abort());
  await link(page, "Minefield").click();
  await see(page, "Ways to play");
  await page.unroute("**/players/me/agenda");
  await button(page, "Try again").click();
  await button(page, "Try again").waitFor({ state: "detached" });
});

test("a daily that is running is one click from the home page", async () => {
  const page = await open("daily", { player: await server.player("Ada") });
  await button(page, "Play: Beginner").press("Enter");
  await page.locator(".lobby:focus").waitFor();
  await button(page, "Start").click();
  await boardShown(page);
  const attempt = page.url();
  await link(page, "Minefield").click();
  await link(page, "New to it? Learn to play").waitFor();
  await link(page, "Beginner Resume").click();
  expect(page.url()).toBe(attempt);
});

test("a room is listed by what it is now: solo, for friends, or a run", async () => {
  const ada = await server.player("Ada");
  for (const settings of [{}, { lives: 3 }, { run: true }]) {
    await server.room(ada, { mode: "coop", ...settings });
  }
  const page = await open("", { player: ada });
  const rooms = part(page, "Your rooms").getByRole("link");
  await rooms.first().waitFor();
  const listed = await rooms.evaluateAll((links) =>
    links.map((one) => [one.textContent.split(" · ")[0], one.href.endsWith("?solo")]),
  );
  expect(listed).toEqual([
    ["Run", false],
    ["Co-op", false],
    ["Solo", true],
  ]);
});
