import { expect, test } from "vitest";
import { useSite } from "./harness";
import { audit } from "./harness/audit";
import { RIGHT_SIDE, SMALL_COOP, SMALL_RACE } from "./harness/boards";
import { openWay } from "./harness/home";
import { boardShown, button, clickCell, expectRoster, raceBegun, say, see } from "./harness/room";

const { server, open } = useSite();

const PHONE = { width: 360, height: 640 };

async function auditDialog(page, opener: string | RegExp) {
  await page.getByRole("button", { name: opener }).click();
  await page.getByRole("dialog").waitFor();
  await audit(page, `the dialog of ${opener}`);
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

async function pair(settings) {
  const player = await server.player("Ada");
  const room = await server.room(player, settings);
  const ada = await open(`r/${room.id}`, { player });
  await expectRoster(ada, ["Ada"]);
  const bo = await open(`r/${room.id}`, { player: await server.player("Bo") });
  await expectRoster(ada, ["Ada", "Bo"]);
  return { room, ada, bo };
}

test("the pages outside a room have no violation in any theme", async () => {
  await pair({ mode: "coop", public: true });
  const page = await open("");
  await see(page, "of 16 players");
  await audit(page, "home");
  await openWay(page, "Race friends");
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByText("More options", { exact: true }).click();
  await audit(page, "a way's settings");
  await page.keyboard.press("Escape");
  await auditDialog(page, /change your name/);
  await auditDialog(page, "Preferences");
  for (const [path, text] of [
    ["how-to-play", "Controls"],
    ["nowhere", "Page not found"],
    ["r/nowhere", "No such room"],
  ]) {
    await page.goto(server.url + path);
    await see(page, text);
    await audit(page, path);
  }
});

test("a co-op room has no violation in any theme", async () => {
  const { ada, bo } = await pair(SMALL_COOP);
  await boardShown(bo);
  await say(bo, "hello");
  await clickCell(ada, 0, 0);
  await clickCell(bo, 0, 3);
  await see(ada, "hello");
  await audit(ada, "playing");
  for (const opener of ["Invite", "Change game", "Manage Bo", "End game"]) {
    await auditDialog(ada, opener);
  }
  for (const [r, c] of RIGHT_SIDE) await clickCell(ada, r, c);
  await see(bo, "Cleared!");
  await audit(ada, "the result");
  await bo.setViewportSize(PHONE);
  await audit(bo, "the result on a phone");
  expect(await bo.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.height);
  await button(bo, "Players, settings and chat").click();
  await audit(bo, "the panel on a phone");
});

test("a race has no violation in any theme", async () => {
  const { room, ada, bo } = await pair({ ...SMALL_RACE, freeze_ms: 60_000, closing_ms: 600_000 });
  await audit(ada, "the lobby");
  await button(ada, "Start the race").click();
  await Promise.all([ada, bo].map(raceBegun));
  await clickCell(bo, 0, 3);
  for (const [r, c] of RIGHT_SIDE) await clickCell(ada, r, c);
  await bo.locator(".closing").waitFor();
  await audit(bo, "frozen, with the race closing");
  const late = await open(`r/${room.id}`);
  await late.locator(".tile").first().waitFor();
  await audit(late, "the wall");
  await button(bo, "Resign").click();
  await bo.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await see(ada, "You won!");
  await audit(ada, "the podium");
});

test("the keyboard alone gets from the home page to a board, and through a dialog", async () => {
  const page = await open("");
  const tabTo = async (target) => {
    for (let n = 0; n < 30; n++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reached ${target}`);
  };
  await tabTo(button(page, "Play with friends"));
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("application"));
  await tabTo(button(page, "Invite"));
  await page.keyboard.press("Enter");
  await tabTo(button(page, "Close"));
  await page.keyboard.press("Enter");
  await page.locator("button:focus", { hasText: "Invite" }).waitFor();
});
