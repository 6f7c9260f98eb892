import { expect, test } from "vitest";
import { drawn, eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { button, clickCell, expectMinesLeft, flagCell, see } from "./harness/room";

const { server, open } = useSite();

/** Ada asks for a hint while Bo is at the same board. */
async function askForHint(rows: string[], mines: number) {
  const player = await server.player("Ada");
  const room = await server.room(player, { mode: "coop", assisted: true, ...drawn(rows) });
  const ada = await open(`r/${room.id}`, { player });
  await expectMinesLeft(ada, mines);
  const bo = await open(`r/${room.id}`);
  await expectMinesLeft(bo, mines);
  await button(ada, "Hint").click();
  await ada.locator(".board-highlight").first().waitFor();
  return { ada, bo, said: () => ada.locator(".assist-note").textContent() };
}

test("a hint stays while a teammate opens other cells, and goes with its own", async () => {
  const { ada, bo, said } = await askForHint(["S..", "...", "*.*", ".*."], 3);
  await button(ada, "Skip to the answer").click();
  await clickCell(bo, 3, 0);
  // The flag comes after the reveal, so it shows that Ada has had both.
  await flagCell(bo, 2, 2);
  await expectMinesLeft(ada, 2);
  expect(await said()).toContain("Blue circle: row 3, column 2.");
  await clickCell(bo, 2, 1);
  await eventually(() => ada.locator(".board-highlight").count()).toBe(0);
});

test("a guess stays too, but no longer claims its odds", async () => {
  const { bo, said } = await askForHint(["S.*...", "....*."], 2);
  const [, row, column] = /row (\d), column (\d)/.exec(await said()) ?? [];
  await clickCell(bo, 0, row === "1" && column === "6" ? 4 : 5);
  await eventually(said).toContain("was the best guess, but");
  expect(await said()).toContain(`Dashed circle: row ${row}, column ${column}`);
});

test("a solo player agrees once, and follows a hint to a wrong flag by keyboard", async () => {
  const player = await server.player("Ada");
  const room = await server.room(player, { mode: "coop", ...drawn(["S..", "...", "*.*", ".*."]) });
  const page = await open(`r/${room.id}`, { player });
  const shapes = () =>
    page.locator(".board-highlight").evaluateAll((all) => all.map(({ dataset }) => dataset.kind));
  const said = () => page.locator(".assist-note").textContent();
  await expectMinesLeft(page, 3);
  await flagCell(page, 2, 1);
  await expectMinesLeft(page, 2);

  await button(page, "Hint").press("Enter");
  await button(page, "Cancel").press("Enter");
  expect(await shapes()).toEqual([]);
  await button(page, "Hint").press("Enter");
  await button(page, "Show the hint").press("Enter");
  await eventually(said).toContain("One of the flags is wrong");
  expect(new Set(await shapes())).toEqual(new Set(["number"]));

  await button(page, "Next").press("Enter");
  await eventually(said).toContain("1-2-1 pattern");
  expect(await shapes()).not.toContain("safe");
  await audit(page, "a solo hint");
  await expectTidy(page, "a solo hint");
  await page.keyboard.press("Enter");
  await eventually(said).toContain("The flag on it is wrong");
  // The keyboard's cell has followed the hint.
  await page.locator(".board-stage").press("f");
  await expectMinesLeft(page, 3);
  await page.keyboard.press("Enter");
  await eventually(said).toContain("This game won't rank");

  await page.reload();
  await button(page, "Hint").click();
  await eventually(said).toContain("The best guess is the dashed circle");
  await clickCell(page, 3, 0);
  await clickCell(page, 3, 2);
  await see(page, "Played with hints, so not ranked.");
});
