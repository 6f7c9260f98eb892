import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { boardShown, button, expectMinesLeft, link, see } from "./harness/room";

const { server, open } = useSite();

const NAME = "<img src=x onerror=alert(1)> 李";
/** It opens a mine that the 1-2-1 proves. */
const LOST = `Program: Vienna Minesweeper - Scoreganizer Client Edition - Release 3.0C
Player: ${NAME}
Board:\n000\n000\n*0*\n0*0\nEvents:
0.00 lc (8 8)\n0.00 lr (8 8)\n0.40 mv (20 30)\n2.40 lc (40 40)\n2.50 lr (41 42)\n`;

const asFiles = (files) =>
  Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) }));

/** Gives whether the page kept the browser from opening the files itself. */
function drag(page, type, files) {
  return page.evaluate(
    ([type, files]) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files))
        dataTransfer.items.add(new File([text], name));
      const event = new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true });
      return !document.querySelector("main").dispatchEvent(event);
    },
    [type, files],
  );
}

test("a newcomer drops a replay, reviews it, practises its mistake and tries its board", async () => {
  const page = await open("");
  await page.locator(".welcome").waitFor();
  expect(await drag(page, "dragover", { game: LOST })).toBe(true);
  await page.getByText("Drop replays to watch and review them").waitFor();
  expect(await drag(page, "drop", { game: LOST })).toBe(true);
  await see(page, "Imported game");
  await see(page, `${NAME} opens row 1, column 1`);
  await see(page, "Provable mine");
  expect(await page.getByRole("dialog").count()).toBe(0);
  await audit(page, "an imported game");
  await expectTidy(page, "an imported game");

  const stranger = await open(new URL(page.url()).pathname.slice(1));
  await see(stranger, "Imported by");
  expect(await button(stranger, "Delete").count()).toBe(0);

  await link(page, "Practise your mistakes").click();
  await boardShown(page);
  await page.goBack();
  await button(page, "Try this board again").click();
  await button(page, "Play this board").click();
  await expectMinesLeft(page, 3);

  // A drop never takes a player out of their room, and a board goes to the import of boards.
  const room = page.url();
  await drag(page, "drop", { "again.rawvf": LOST });
  await see(page, "1 of 1 file imported.");
  await drag(page, "drop", { "board.txt": "..*\n...\n" });
  await button(page, "Play this board").waitFor();
  await page.locator(".import-preview .mini-board").waitFor();
  expect(page.url()).toBe(room);
});

test("picked files are each imported or refused, and the profile lists and deletes them", async () => {
  const page = await open("profile", { player: await server.player("Ada") });
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Import replays").press("Enter");
  const files = {
    [`Exp_${"49.25_3BV=127_".repeat(6)}.rawvf`]: LOST,
    "cut.rawvf": LOST.slice(0, -20),
    "later.rmv": "*rmv\0\x03",
    "slower.rawvf": LOST.replace("2.50", "3.75"),
  };
  await (await choosing).setFiles(asFiles(files));
  await see(page, "2 of 4 files imported.");
  await see(page, "this RAWVF file is cut short");
  await see(page, "this RMV file is of version 3");
  await audit(page, "imported files");
  await expectTidy(page, "imported files");
  await link(page, "All your imported replays").click();

  const rows = page.locator(".imported-games tbody tr");
  await eventually(() => rows.count()).toBe(2);
  await eventually(async () => (await rows.first().boundingBox()).y).toBeLessThan(768);
  await audit(page, "imported replays");
  await expectTidy(page, "imported replays");
  await button(page, "Delete the replay of 2.500 s").click();
  await button(page, "Delete").click();
  await eventually(() => rows.count()).toBe(1);
  await rows.getByRole("link").click();
  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await button(page, "Import replays").waitFor();
  await page.goBack();
  await see(page, "There is no replay here");
});

test("a replay that is chosen as a board can be watched instead, in Chinese too", async () => {
  const page = await open("", { locale: "zh-CN" });
  await page.getByRole("button", { name: /^导入/ }).click();
  await button(page, "导入录像").waitFor();
  await expectTidy(page, "the offer to import replays");
  const field = page.locator(".field [type=file]");
  await field.setInputFiles(asFiles({ "cut.rawvf": LOST.slice(0, -20) }));
  await see(page, "这个 RAWVF 文件不完整");
  await field.setInputFiles(asFiles({ "GAME.RAWVF": LOST }));
  await page.locator(".import-preview .mini-board").waitFor();
  await button(page, "观看并复盘这局").click();
  await see(page, "导入的对局");
});
