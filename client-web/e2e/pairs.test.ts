import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { openWay } from "./harness/home";
import { button, connected, expectRoster, link, see } from "./harness/room";

const { server, open } = useSite();

const card = (page: Page, nth: number) => page.locator(".playing-card").nth(nth);
const cardsThatAre = (page: Page, side: string) => page.locator(`[data-side=${side}]`).count();
const heard = async (page: Page) => (await page.locator("[aria-live]").allTextContents()).join(" ");

/** A player who forgets no face that the page is sent. Call it before the page joins its room. */
function memoryOf(page: Page, cols: number) {
  const faces = new Map<number, string>();
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      for (const [r, c, face] of JSON.parse(String(payload)).cells ?? []) {
        if (face !== ".") faces.set(r * cols + c, face);
      }
    }),
  );
  const twinOf = (nth: number) =>
    [...faces.keys()].find((other) => other !== nth && faces.get(other) === faces.get(nth));

  /** Makes one move on `player`'s page, and waits until its cards have settled. */
  return async function move(player: Page, turn = (nth: number) => card(player, nth).click()) {
    const sides = await player
      .locator(".playing-card")
      .evaluateAll((cards) => cards.map((one) => one.dataset.side));
    const down = sides.flatMap((side, nth) => (side === "down" ? [nth] : []));
    const unseen = () => down.find((nth) => !faces.has(nth));
    const first = down.find((nth) => faces.has(nth) && twinOf(nth) !== undefined) ?? unseen();
    await turn(first);
    await eventually(() => faces.has(first)).toBe(true);
    const moves = Number(await player.locator(".meter-steps b").textContent());
    const second = twinOf(first) ?? unseen();
    await turn(second);
    await eventually(() => player.locator(".meter-steps b").textContent()).toBe(`${moves + 1}`);
    await eventually(() => cardsThatAre(player, "up")).toBe(0);
  };
}

test("alone, from the home page to a best time, its leaderboard and its replay", async () => {
  const page = await open("", { player: await server.player("Ada") });
  const move = memoryOf(page, 4);
  await openWay(page, "Pairs");
  await audit(page, "the settings of Pairs");
  await page.getByRole("dialog").getByRole("button", { name: "Create a room" }).click();
  await button(page, "Deal the cards").click();
  await button(page, "Face down, row 4, column 4").waitFor();

  await move(page);
  await audit(page, "a game of Pairs");
  while ((await cardsThatAre(page, "down")) > 0) await move(page);
  await see(page, "All pairs found!");
  await see(page, "A new personal best!");
  expect(await page.getByRole("button", { name: /^Star, matched, row/ }).count()).toBe(2);
  await audit(page, "a finished game of Pairs");

  const moves = await page.locator(".meter-steps b").textContent();
  await page.locator(".result").getByRole("link", { name: "Leaderboards" }).click();
  await eventually(() => page.locator(".ranking td").last().textContent()).toBe(moves);
  await page.locator(".ranking").getByRole("link", { name: "Ada" }).click();
  await see(page, "Personal bests in Pairs");
  await page
    .getByRole("link", { name: /watch the replay/ })
    .first()
    .click();

  await eventually(() => cardsThatAre(page, "down")).toBe(16);
  await button(page, "Next move").click();
  await eventually(() => cardsThatAre(page, "up")).toBe(1);
  await audit(page, "a replay of Pairs");
  await page.getByRole("slider").press("End");
  await eventually(() => cardsThatAre(page, "matched")).toBe(16);
});

test("two players take turns by mouse and by touch, through a reload", async () => {
  const [ada, ben] = [await server.player("Ada"), await server.player("Ben")];
  const room = await server.room(ada, { mode: "coop" });
  const host = await open("", { player: ada });
  const move = memoryOf(host, 5);
  await host.goto(`${server.url}r/${room.id}`);
  const phone = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };
  const guest = await open(`r/${room.id}`, { player: ben, ...phone });
  await expectRoster(host, ["Ada", "Ben"]);

  await button(host, "Change game").click();
  await host.getByRole("radio", { name: /^Pairs/ }).check();
  await host.getByRole("radio", { name: /^Custom/ }).check();
  await host.getByRole("spinbutton", { name: "Width" }).fill("5");
  await host.getByRole("spinbutton", { name: "Height" }).fill("3");
  await see(host, "One card would have no pair.");
  await button(host, "5×2").click();
  await button(host, "Apply").click();
  await button(host, "Deal the cards").click();

  await see(guest, "Ada's turn");
  await card(guest, 9).tap({ force: true });
  await audit(guest, "waiting for one's turn");
  expect(await cardsThatAre(host, "down")).toBe(10);
  await move(host);
  await eventually(() => heard(guest)).toMatch(/Ada turned \w+, row 1, column 1/);
  await guest.reload();
  await connected(guest);

  while ((await cardsThatAre(host, "down")) > 0) {
    const isHostsTurn = (await host.locator(".turn bdi").textContent()) === "Your turn";
    const player = isHostsTurn ? host : guest;
    await see(player, "Your turn");
    await move(player, isHostsTurn ? undefined : (nth) => card(guest, nth).tap());
    const moves = await player.locator(".meter-steps b").textContent();
    await eventually(() => host.locator(".meter-steps b").textContent()).toBe(moves);
    await eventually(() => cardsThatAre(host, "up")).toBe(0);
  }
  const [own, other] = (await host.locator(".scores li > b").allTextContents()).map(Number);
  expect(own + other).toBe(5);
  await see(host, own > other ? "You won!" : "Ben won");
  await see(guest, own > other ? "Ada won" : "You won!");
  await audit(host, "the end of a game in turns");
  await link(guest, "Replay").waitFor();
});

test("the keyboard turns cards, a click between them turns none, and stillness is kept", async () => {
  const player = await server.player("Ada");
  const room = await server.room(player, { mode: "pairs", rows: 8, cols: 8 });
  const page = await open(`r/${room.id}`, { player, locale: "zh-CN", reducedMotion: "reduce" });
  await button(page, "发牌").click();
  const box = await card(page, 0).boundingBox();
  await page.mouse.click(box.x + box.width + 2, box.y + box.height / 2);

  await card(page, 0).focus();
  for (const key of ["End", "ArrowDown", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await eventually(() => card(page, 14).getAttribute("data-side")).toBe("up");
  expect(await cardsThatAre(page, "down")).toBe(63);
  const [face, place] = (await card(page, 14).getAttribute("aria-label")).split("，");
  expect(place).toBe("第 2 行第 7 列");
  await eventually(() => heard(page)).toContain(face);
  const flip = (sides) => getComputedStyle(sides).transitionDuration;
  expect(await page.locator(".sides").first().evaluate(flip)).toBe("0s");

  await page.keyboard.press("F2");
  await eventually(() => cardsThatAre(page, "down")).toBe(64);
});
