import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { button, link, see } from "./harness/room";

const { server, open } = useSite();

const radio = (page, name: string) => page.getByRole("radio", { name, exact: true });

const chosen = (page) => page.locator("label:has(input:checked) b").allTextContents();

/** Has the page read a leaderboard of `total` entries, all of them by one real player. */
async function crowded(total: number) {
  const { id } = await server.player("Ada");
  const page = await open("");
  await page.route("**/api/v1/leaderboards/solo?*", (route) => {
    const from = Number(new URL(route.request().url()).searchParams.get("cursor"));
    const entries = Array.from({ length: 20 }, (_, nth) => ({
      rank: from + nth + 1,
      players: [{ id, name: `Player ${from + nth + 1}` }],
      time_ms: 9_000 + from + nth,
      game: id,
    }));
    return route.fulfill({ json: { entries, total, own: null, next: String(from + 20) } });
  });
  await link(page, "Leaderboards").click();
  return page;
}

test("filters are in the address, so that a link shows the same leaderboard", async () => {
  const page = await open("leaderboards");
  const filters = ["Teams", "Expert", "Classic", "This week"];
  for (const name of filters) await radio(page, name).check();
  const address = "leaderboards?board=teams&level=expert&style=classic&period=week";
  expect(page.url()).toBe(server.url + address);
  const friend = await open(address);
  await eventually(() => chosen(friend)).toEqual(filters);

  await link(page, "Help").click();
  await link(page, "Leaderboards").click();
  await eventually(() => chosen(page)).toEqual(filters);
  await radio(page, "Beginner").check();
  await page.goBack();
  await page.goBack();
  await eventually(() => chosen(page)).toEqual(filters);

  const mistyped = await open("leaderboards?board=constructor&level=hard");
  await eventually(() => chosen(mistyped)).toEqual(["Solo", "Beginner", "Classic", "All time"]);
  const daily = await open("daily?level=expert");
  await eventually(() => chosen(daily)).toEqual(["Expert"]);
});

test("Back and a reload return to the same row of a long leaderboard", async () => {
  const page = await crowded(500);
  for (const last of [40, 60]) {
    await button(page, "Show more").click();
    await link(page, `Player ${last}`).waitFor();
  }
  const row = link(page, "Player 45");
  await row.evaluate((it) => it.scrollIntoView({ block: "center" }));
  const height = async () => (await row.boundingBox()).y;
  const before = await height();
  const shift = async () => Math.abs((await height()) - before);
  await row.click();
  await page.getByRole("heading", { name: "Ada" }).waitFor();
  await page.goBack();
  await eventually(shift).toBeLessThan(2);
  await page.reload();
  await eventually(shift).toBeLessThan(2);
});

test("the CSV link asks for every row, and says so if the file can't hold them", async () => {
  const whole = link(await crowded(10_000), "Download CSV");
  expect(await whole.getAttribute("href")).toContain("format=csv&all=true");
  await see(await crowded(10_001), "Download the first 10,000 as CSV");
});
