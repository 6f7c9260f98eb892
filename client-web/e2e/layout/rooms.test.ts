// Every screen of an Expert game of co-op, Pairs or the daily, with long names, at every size.
import { test } from "vitest";
import { useSite } from "../harness";
import { boardShown, button, clickCell, say, see } from "../harness/room";
import { EXPERT, FAR_MINE, gather, NAMES } from "./expert";
import { TOUR, tidy, tidyDialog, tidyPanel, tidyReview } from "./tour";

const site = useSite();
const { server, open } = site;

test("a co-op game, its loss and its review", TOUR, async () => {
  const { page, others } = await gather(site, { mode: "coop", lives: 2, ...EXPERT }, 4);
  await say(page, "Supercalifragilisticexpialidocious".repeat(3));
  await others[0]({ op: "chat", text: "Try the corner" }, { op: "reveal", r: 0, c: 8 });
  await see(page, "Try the corner");
  await tidy(page, "co-op");
  await tidyPanel(page, "co-op's panel");
  await tidyDialog(page, "Invite", "invite");
  await tidyDialog(page, "Change game", "settings");
  await tidyDialog(page, /^Manage/, "manage");
  await others[0]({ op: "reveal", ...FAR_MINE });
  await see(page, "Boom!");
  await tidy(page, "loss");
  await tidyPanel(page, "loss's panel");
  await tidyReview(page, "review", ".chain");
});

test("an assisted game, with a hint, and its loss", TOUR, async () => {
  const { page } = await gather(site, { mode: "coop", assisted: true, ...EXPERT });
  await button(page, "Hint").click();
  await button(page, "Next").click();
  await tidy(page, "hint");
  await clickCell(page, FAR_MINE.r, FAR_MINE.c);
  await button(page, "Give up").click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await see(page, "Boom!");
  await tidy(page, "assisted loss");
});

test("Pairs and its replay", TOUR, async () => {
  const { page } = await gather(site, { mode: "pairs", level: "expert" }, 3);
  await button(page, "Deal the cards").click();
  await page.locator(".playing-card").first().click();
  await tidy(page, "Pairs");
  await button(page, "End game").click();
  await page.getByRole("dialog").getByRole("button", { name: "End game" }).click();
  await page.locator(".result").waitFor();
  await tidy(page, "Pairs' result");
  await tidyReview(page, "Pairs' replay", ".transport");
});

test("the daily, from its rules to its result", TOUR, async () => {
  const player = await server.player(NAMES[0]);
  const page = await open("daily", { player });
  await button(page, "Play: Expert").click();
  await button(page, "Start").waitFor();
  await tidy(page, "daily's rules");
  await button(page, "Start").click();
  await boardShown(page);
  await page.locator(".countdown").waitFor({ state: "detached" });
  await tidy(page, "daily's game");
  await button(page, "Give up").click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await see(page, "The mines stay hidden");
  await tidy(page, "daily's result");
});
