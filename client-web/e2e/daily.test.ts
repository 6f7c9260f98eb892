import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { boardShown, button, link, meter, see } from "./harness/room";
import { minefield, solverFor } from "./harness/solving";

const { server, open } = useSite();

async function beginDaily(page) {
  const solver = solverFor(page);
  await button(page, "Play: Beginner").click();
  await button(page, "Start").click();
  await solver.begun();
  return solver;
}

test("a newcomer plays the daily and finds themselves on the leaderboard", async () => {
  const page = await open("");
  await page.getByRole("link", { name: "Daily board" }).click();
  const name = await page.locator(".own-name bdi").textContent();
  const solver = await beginDaily(page);

  await solver.hitMine();
  await eventually(() => meter(page, "heart")).toBe(2);
  expect(await meter(page, "clock")).toBeGreaterThanOrEqual(20);
  await page.reload();
  await boardShown(page);
  expect(await meter(page, "clock")).toBeGreaterThanOrEqual(20);
  await solver.clear();

  for (const text of ["Cleared!", "Rank 1 of 1", "1-day streak", "Includes 20 s"])
    await see(page, text);
  await page.locator(".histogram [data-own]").waitFor();
  const time = await page.locator(".result .time").textContent();
  const shared = await page.getByRole("textbox", { name: "Share your result" }).inputValue();
  expect(shared).toContain(`Beginner · 💥💚💚 ${time} · Rank 1 of 1`);
  await audit(page, "the result");

  await link(page, "Leaderboard").click();
  const row = page.locator(".ranking tr[aria-current]");
  await eventually(() => row.textContent()).toContain(time);
  await page.locator(".week [aria-current][data-cleared=true]").waitFor();
  await audit(page, "the daily page");
  await row.getByRole("link", { name }).click();
  await see(page, "Daily · Beginner");
  await see(page, `Best: ${time}`);
  await audit(page, "a profile");

  await link(page, `${time}: watch the replay`).click();
  await see(page, "once this daily has closed");
  await audit(page, "a daily's replay");
  await page.locator("main").getByRole("link", { name }).click();
  await see(page, "Daily times");
});

test("giving up shows no mines and offers practice, and a stranger at the link sees no board", async () => {
  const page = await open("daily", { viewport: { width: 360, height: 640 } });
  await see(page, "No streak yet");
  const nav = page.getByRole("navigation");
  expect(await nav.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await beginDaily(page);
  const stranger = await open(page.url().slice(server.url.length));
  await see(stranger, "This board is hidden");
  expect(await stranger.locator(".board-grid").count()).toBe(0);

  await button(page, "Give up").click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await see(page, "The mines stay hidden");
  await audit(page, "a failed attempt on a phone");
  await link(page, "Leaderboard").click();
  await button(page, "Your result: Beginner").waitFor();
  await expectTidy(page, "a failed daily");

  await button(page, "Practice board: Beginner").waitFor();
  await button(page, "Your result: Beginner").click();
  await button(page, "Practice board").waitFor();
  await expectTidy(page, "a failed attempt");
  await button(page, "Practice board").click();
  await button(page, "Hint").waitFor();
  expect(await meter(page, "heart")).toBe(3);
});

test("the countdown is the server's, whatever the device's clock says", async () => {
  const page = await open("", { timezoneId: "Pacific/Kiritimati" });
  await page.clock.setSystemTime(Date.now() - 5 * 3_600_000);
  await link(page, "Daily").click();
  const [hours, minutes, seconds] = (await page.locator(".reset b").textContent()).split(":");
  const shownMs = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
  const { resets_at } = await server.api("daily");
  expect(Math.abs(Date.parse(resets_at) - Date.now() - shownMs)).toBeLessThan(60_000);
});

test("a past day's board is played unranked from the calendar", async () => {
  // The server's clock is the real one, so yesterday's reply is made up from a seed.
  const page = await open("");
  const today = await server.api("daily");
  const date = new Date(Date.parse(today.date) - 86_400_000).toISOString().slice(0, 10);
  const board = minefield(["daily", "--level", "beginner", "--seed", "07".repeat(32)]);
  const failed = { date, level: "beginner", game: crypto.randomUUID() };
  const attempt = { state: "failed", result: { game: failed.game, time_ms: 1, mines_hit: 3 } };
  const expectReview = () =>
    eventually(() => link(page, "Review: Beginner").getAttribute("href")).toBe(
      `g/${failed.game}#why`,
    );
  await page.route("**/api/v1/daily", (route) =>
    route.fulfill({ json: { ...today, first_date: date, to_review: [failed] } }),
  );
  await page.route(`**/api/v1/daily/${date}`, (route) =>
    route.fulfill({ json: { ...today, date, levels: [{ ...today.levels[0], board, attempt }] } }),
  );
  await link(page, "Daily").click();
  await page.locator(".calendar").waitFor();
  await expectReview();
  await expectTidy(page, "a review on offer");
  if (today.date.endsWith("-01")) await button(page, "Previous month").click();
  await page.locator(`.calendar a[href="daily/${date}"]`).click();
  await button(page, "Play unranked: Beginner").waitFor();
  await expectReview();
  await page.getByText("Check this board").click();
  await audit(page, "a past day");
  const solver = solverFor(page);
  await button(page, "Play unranked: Beginner").click();
  await solver.begun();
  await solver.clear();
  await see(page, "Cleared!");
  expect((await server.api(`daily/${date}/leaderboard`)).total).toBe(0);
});

test("an attempt that is running at midnight is resumed from today's page and from its own", async () => {
  const page = await open("daily", { player: await server.player("Owl") });
  await beginDaily(page);
  const attempt = page.url();
  // The server's clock is the real one, so today's reply is given tomorrow's date and no attempts.
  const { date, levels } = await server.api("daily");
  const tomorrow = new Date(Date.parse(date) + 86_400_000).toISOString().slice(0, 10);
  await page.route(/api\/v1\/daily(\/today)?$/, async (route) => {
    const reply = await (await route.fetch()).json();
    await route.fulfill({ json: { ...reply, date: tomorrow, levels } });
  });
  for (const path of ["daily", `daily/${date}`]) {
    await page.goto(server.url + path);
    await page.locator(".calendar").waitFor();
    await audit(page, `${path} after midnight`);
    await button(page, "Resume: Beginner").click();
    await boardShown(page);
    expect(page.url()).toBe(attempt);
  }
});
