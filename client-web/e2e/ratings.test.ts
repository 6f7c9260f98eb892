import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { openWay } from "./harness/home";
import { expectTidy } from "./harness/layout";
import { button, link, see } from "./harness/room";
import { solverFor } from "./harness/solving";

const { server, open } = useSite();

async function findRace(name: string) {
  const page = await open("", { player: await server.player(name) });
  const solver = solverFor(page);
  await openWay(page, "Quick race");
  await button(page, "Find a race").click();
  await see(page, /Looking for a rival|Starting in/);
  return { page, solver };
}

test("a quick race shows each racer their new rating, which is provisional at first", async () => {
  const [ada, bo] = [await findRace("Ada"), await findRace("Bo")];
  await Promise.all([ada.solver.begun(), bo.solver.begun()]);
  await button(bo.page, "Resign").click();
  await bo.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await see(ada.page, "Resigned");
  await ada.solver.clear();

  const said = ({ page }) => eventually(() => page.locator(".rating-change").textContent());
  await said(ada).toBe("Your rating: 1138 +138 Provisional, after 1 race");
  await said(bo).toBe("Your rating: 927 −73 Provisional, after 1 race");
  await audit(ada.page, "a rated result");
  await expectTidy(ada.page, "a rated result");

  const { page } = bo;
  await page.goto(`${server.url}profile`);
  await see(page, "Provisional rating");
  await see(page, "Rating −73");
  await expectTidy(page, "a rated profile");
  await link(page, "Leaderboards").click();
  await page.getByRole("radio", { name: "Race ratings" }).check();
  await see(page, "provisional");
  expect(await page.locator("tbody th").allTextContents()).toEqual([
    "Ada provisional",
    "Bo provisional",
  ]);
  await expectTidy(page, "the ratings");
});
