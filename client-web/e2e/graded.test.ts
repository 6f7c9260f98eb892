import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { openWay, startWay } from "./harness/home";
import { expectTidy } from "./harness/layout";
import { see } from "./harness/room";
import { solverFor } from "./harness/solving";

const { server, open } = useSite();

test("a difficulty is chosen at home, shown in the result, and has its leaderboard", async () => {
  const page = await open("");
  const solver = solverFor(page);
  await openWay(page, "Solo");
  await page.getByRole("checkbox", { name: "No guessing" }).check();
  await page.getByRole("combobox", { name: "Difficulty" }).selectOption("evil");
  await page.getByRole("radio", { name: /^Custom/ }).check();
  await page.getByLabel("Width").fill("6");
  await page.getByLabel("Mines", { exact: true }).fill("20");
  await startWay(page);
  await see(page, "“Evil” needs a width and a height of at least 8.");

  await page.getByRole("radio", { name: /^Expert/ }).check();
  await see(page, "it has its own leaderboard");
  await expectTidy(page, "choosing a difficulty");
  await audit(page, "choosing a difficulty");
  await startWay(page);
  await solver.begun();
  await page.getByRole("button", { name: "Evil", pressed: true }).waitFor();
  await solver.reveal([8, 15]);
  await solver.hitMine();
  await eventually(() => page.locator(".result").textContent()).toContain("DifficultyEvil");
  await expectTidy(page, "an evil board's result");

  await page.goto(`${server.url}leaderboards?level=expert`);
  const reply = page.waitForResponse(/leaderboards\/solo\?level=expert&difficulty=evil/);
  await page.getByRole("radio", { name: "Evil" }).check();
  expect((await reply).status()).toBe(200);
  await expectTidy(page, "the evil leaderboard");
  await page.getByRole("radio", { name: "Beginner" }).check();
  await eventually(() => page.getByRole("radio", { name: "Classic" }).isChecked()).toBe(true);
});
