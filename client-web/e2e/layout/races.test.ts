// Every screen of an Expert race, with long names, at every size.
import { expect, test } from "vitest";
import { useSite } from "../harness";
import { SCREENS, showOn } from "../harness/layout";
import { button, clickCell, raceBegun } from "../harness/room";
import { EXPERT, gather, NAMES, SAFE_CELLS } from "./expert";
import { TOUR, tidy, tidyDialog, tidyPanel, tidyReview } from "./tour";

/** The counters stand this far inside their row. */
const HUD_MARGIN = 4;

const site = useSite();
const { server, open } = site;

test("a race, from its lobby to its replay", TOUR, async () => {
  const settings = { mode: "race", ...EXPERT, freeze_ms: 60_000, closing_ms: 600_000 };
  const { page, room, others } = await gather(site, settings, 4);
  await tidy(page, "lobby");
  await tidyDialog(page, "Add a bot", "bot");
  await button(page, "Start the race").click();
  await raceBegun(page);
  await tidy(page, "race");
  await others[0](...SAFE_CELLS.map((at) => ({ op: "reveal", ...at })));
  await page.locator(".closing").waitFor();
  await clickCell(page, 0, 8);
  await page.locator(".freeze").waitFor();
  await tidy(page, "frozen");
  for (const screen of SCREENS) {
    await showOn(page, screen);
    const [note, hud] = await Promise.all(
      [".freeze", ".hud"].map((part) => page.locator(part).boundingBox()),
    );
    const isClear = note.y + note.height <= hud.y || note.y >= hud.y + hud.height - HUD_MARGIN;
    expect.soft(isClear, `the counters at ${screen.width}`).toBe(true);
  }
  await tidyPanel(page, "race's panel");
  const late = await open(`r/${room.id}`, { player: await server.player("Late") });
  await late.locator(".tile").first().waitFor();
  await tidy(late, "wall");
  await late.locator(".tile").first().click();
  await tidy(late, "enlarged");
  for (const send of others.slice(1)) await send({ op: "resign" });
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.locator(".podium").waitFor();
  await tidy(page, "podium");
  await tidyReview(page, "race replay", ".replay-tile");
});

test("a quick race that waits for a rival", TOUR, async () => {
  const player = await server.player(NAMES[0]);
  const { room } = await server.api("quick-races", { level: "expert" }, player.token);
  const page = await open(`r/${room}`, { player });
  await page.locator(".lobby").waitFor();
  await tidy(page, "quick race");
});
