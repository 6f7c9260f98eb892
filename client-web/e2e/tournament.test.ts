import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { RIGHT_SIDE, SMALL_RACE } from "./harness/boards";
import { expectTidy } from "./harness/layout";
import { scriptedRacers } from "./harness/racers";
import { button, clickCell, connected, link, raceBegun, see } from "./harness/room";

const { server, open } = useSite();

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
const HALL = { viewport: { width: 1920, height: 1080 } };

/** An upright phone turns a wide board, so that its rows run down the screen. */
async function tapCell(page, r: number, c: number) {
  const { x, y, width, height } = await page.locator(".board-grid").boundingBox();
  const side = Math.max(width, height) / SMALL_RACE.cols;
  const [across, down] = width > height ? [c, r] : [r, c];
  await page.touchscreen.tap(x + (across + 0.5) * side, y + (down + 0.5) * side);
}

const tableOf = (page) =>
  page
    .locator(".tournament-table tbody tr:not(.divider)")
    .evaluateAll((rows) =>
      rows.map((row) => [row.querySelector("bdi").textContent, Number(row.lastChild.textContent)]),
    );

test("a host, a phone and 22 more play three rounds with a cut, through two crashes", async () => {
  const names = ["Ada", "Pia", ...Array.from({ length: 22 }, (_, nth) => `Racer ${nth + 2}`)];
  const [adaPlayer, piaPlayer] = [await server.player("Ada"), await server.player("Pia")];
  const tournament = { name: "Friday <b>night</b>", rounds: [{}, { keep: 6 }, {}] };
  const room = await server.room(adaPlayer, { ...SMALL_RACE, closing_ms: 600_000, tournament });
  const ada = await open(`r/${room.id}`, { player: adaPlayer });
  await connected(ada);
  const pia = await open(`r/${room.id}`, { player: piaPlayer, ...PHONE });
  await see(pia, "Top 6 go on");
  const racers = await scriptedRacers(await open("healthz"), server, room.id, names.slice(2));
  const hall = await open(`present/${room.watch_id}#${room.id}`, HALL);
  await see(hall, "24 players");

  async function finish(seats: number[]) {
    for (const seat of seats) {
      const page = [ada, pia][seat];
      if (page) {
        await raceBegun(page);
        for (const [r, c] of RIGHT_SIDE) await (page === pia ? tapCell : clickCell)(page, r, c);
        await page.getByRole("radio", { name: "Racers" }).waitFor();
      } else {
        await racers.open(seat - 2, RIGHT_SIDE);
      }
    }
  }
  async function crash() {
    await server.kill();
    await Promise.all([ada, pia, hall].map((page) => page.locator(".outage").waitFor()));
    await server.start();
    await racers.allConnected();
    for (const page of [ada, pia, hall])
      await page.locator(".outage").waitFor({ state: "detached" });
  }

  // The rules, over the order in which this test has racers finish. Only the times are the server's.
  const model = names.map((name, seat) => ({ name, seat, points: 0, before: 0, ms: 0, latest: 0 }));
  const inOrder = (lines: typeof model) =>
    lines.toSorted(
      (a, b) => b.points - a.points || b.before - a.before || a.ms - b.ms || a.latest - b.latest,
    );
  async function score(order: number[]) {
    const standings = await racers.standings();
    expect(standings.map(({ seat }) => seat)).toEqual(order);
    for (const [place, { seat, ms }] of standings.entries()) {
      model[seat].points += order.length - 1 - place;
      model[seat].ms += ms;
      model[seat].latest = place;
    }
  }
  const shown = (lines: typeof model) => lines.map(({ name, points }) => [name, points]);

  const first = names.map((_, nth) => (nth * 7 + 1) % 24);
  await button(ada, "Start: Round 1 of 3").click();
  await finish(first);
  await score(first);
  await see(pia, "You won!");
  await crash();
  await eventually(() => tableOf(pia)).toEqual(shown(inOrder(model)));
  await see(pia, "Top 6 go on after the next round");
  await see(hall, "Pia wins the race");

  const second = names.map((_, nth) => (nth * 5 + 15) % 24);
  await button(ada, "Start: Round 2 of 3").click();
  await see(pia, "Top 6 go on");
  await finish(second.slice(0, 10));
  await crash();
  await see(hall, "14 of 24 racing");
  await finish(second.slice(10));
  await score(second);
  const [through, out] = [inOrder(model).slice(0, 6), inOrder(model).slice(6)];
  for (const line of through) [line.before, line.points] = [line.points, 0];
  expect(through.map(({ name }) => name)).toContain("Pia");
  await see(pia, "You are through.");
  await see(ada, "You went out in round 2.");

  const last = through.map(({ seat }) => seat).reverse();
  await button(ada, "Start: Final").click();
  await ada.locator(".tile").first().waitFor();
  await finish(last);
  await score(last);
  const table = shown([...inOrder(through), ...out]);
  for (const page of [ada, pia, hall]) {
    await eventually(() => page.locator(".champion h2").textContent()).toBe(table[0][0]);
  }
  expect(await tableOf(pia)).toEqual(table);
  expect(await hall.locator(".big-table bdi").allTextContents()).toEqual(
    table.map(([name]) => name),
  );
  await expectTidy(ada, "champion");

  const page = await open(await link(ada, "Results and replays").getAttribute("href"));
  await eventually(() => tableOf(page)).toEqual(table);
  expect(await page.locator("h1").textContent()).toBe(tournament.name);
  const text = await page.getByRole("textbox").inputValue();
  expect(text).toContain(`🥇 ${table[0][0]} · 5 pts`);
  expect(text).toContain(`/t/${room.tournament}`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download CSV").click(),
  ]);
  expect(download.suggestedFilename()).toBe("tournament.csv");
  await expectTidy(page, "tournament page");
  await audit(page, "tournament page");
  await link(page, "Replay: Round 3").click();
  await see(page, "1st of 6");
}, 300_000);

test("the host picks a format, edits its rounds, is told of a bad cut, and ends it early", async () => {
  const player = await server.player("Ada");
  const room = await server.room(player, { mode: "race" });
  const ada = await open(`r/${room.id}`, { player });
  await connected(ada);
  const racers = await scriptedRacers(await open("healthz"), server, room.id, ["Bo", "Cy", "Di"]);
  await see(ada, "0 of 3 ready");
  await button(ada, "Play a tournament").click();
  await ada.getByRole("radio", { name: "Last one standing" }).check();
  await ada.getByText("Edit the 3 rounds").click();
  await ada.getByLabel("Board of round 3").selectOption("Expert");
  await ada.getByLabel("How many go on after round 2").fill("3");
  await expectTidy(ada, "tournament dialog");
  await audit(ada, "tournament dialog");
  await button(ada, "Set up the tournament").click();
  await see(ada, "After round 2, only 2 can go on.");
  await ada.getByLabel("How many go on after round 2").fill("2");
  await ada.getByRole("textbox", { name: "Name" }).fill("Office cup");
  await ada.keyboard.press("Enter");
  const rounds = () => ada.locator(".rounds li").allTextContents();
  await eventually(rounds).toEqual([
    "Round 1BeginnerTop 3 go on",
    "Round 2BeginnerTop 2 go on",
    "Round 3Expert",
  ]);
  await expectTidy(ada, "tournament lobby");

  await button(ada, "Start: Round 1 of 3").click();
  await raceBegun(ada);
  await button(ada, "Table").click();
  await eventually(async () => (await tableOf(ada)).length).toBe(4);
  await ada.keyboard.press("Escape");
  for (const nth of [0, 1, 2]) await racers.send(nth, { op: "resign" });
  await button(ada, "Resign").click();
  await ada.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await see(ada, "You are through.");
  await expectTidy(ada, "between rounds");
  await audit(ada, "between rounds");

  await button(ada, "Change game").click();
  await ada.getByRole("checkbox", { name: "Start rounds automatically" }).check();
  await ada.getByLabel("Break (s)").fill("600");
  await button(ada, "Apply").click();
  await see(ada, /Starts in (10:00|9:\d\d)/);
  expect((await rounds()).at(-1)).toBe("Round 3Expert");

  await button(ada, "Change game").click();
  await button(ada, "End the tournament now").click();
  await button(ada, "End the tournament").click();
  await eventually(() => ada.locator(".champion h2").textContent()).toBe("Ada");
  await button(ada, "Play another").click();
  await ada.getByRole("radio", { name: "Best of five" }).check();
  await button(ada, "Set up the tournament").click();
  await button(ada, "Start: Round 1 of 5").waitFor();
});

test("a link to no tournament says so", async () => {
  for (const id of ["nonsense", "00000000-0000-0000-0000-000000000000"]) {
    await see(await open(`t/${id}`), "No such tournament");
  }
});
