// Hands that are slow, hesitant or out of step.
import { describe, expect, test } from "vitest";
import { eventually } from "../harness";
import { handsOn } from "../harness/hands";
import { covered, DESKTOP, frames, PHONE, pointOf, setPref, show } from "./stage.js";
import { movesOf, useStage } from "./use-stage";

const open = useStage();
const sent = (page) => page.evaluate(() => [...fixture.moves, ...fixture.wasted]);
const hold = (page) => page.locator(".board-hold");
const below = ({ x, y }, pixels) => ({ x, y: y + pixels });

async function expert(flagMode) {
  const page = await open(PHONE, { cells: covered(16, 30) });
  await setPref(page, "flagMode", flagMode);
  await setPref(page, "animations", false);
  const [a, b] = [await pointOf(page, 6, 14), await pointOf(page, 10, 14)];
  const hands = await handsOn(page);
  /** The first finger stays down until the page has had the time to take it for a hold. */
  const rest = async () => {
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 350)));
    hands.wait(350);
  };
  return { page, hands, rest, a, b };
}

describe.each([
  ["Dig", false, "reveal", "flag"],
  ["Flag", true, "flag", "reveal"],
])("with the switch on %s", (_, flagMode, tapOp, holdOp) => {
  test("a hold shows what it will do, and does it only on release", async () => {
    const { page, hands, rest, a } = await expert(flagMode);
    await hands.down(0, a);
    await rest();
    expect(await sent(page)).toEqual([]);
    expect(await hold(page).getAttribute("data-label")).toBe(flagMode ? "Dig" : "Flag");
    await hands.up(0);
    await eventually(() => sent(page)).toEqual([`${holdOp} 6,14`]);
    expect(await hold(page).count()).toBe(0);
  });

  test.each([
    ["creeps", 3],
    ["rests", 0],
  ])("a finger that %s and then pans leaves no mark", async (_, step) => {
    const { page, hands, rest, a } = await expert(flagMode);
    await hands.down(0, a);
    for (const nth of [1, 2, 3]) await hands.move(0, below(a, nth * step));
    await rest();
    await hands.move(0, below(a, 60));
    await eventually(async () => (await pointOf(page, 6, 14)).y).toBe(a.y + 60);
    expect(await hold(page).count()).toBe(0);
    await hands.up(0);
    await frames(page);
    expect(await sent(page)).toEqual([]);
  });

  test.each([
    ["late", true, undefined],
    ["off the board", false, { x: 180, y: 60 }],
    ["late and off the board", true, { x: 180, y: 60 }],
  ])("a pinch whose second finger is %s zooms, and makes no move", async (_, late, outside) => {
    const { page, hands, rest, a, b } = await expert(flagMode);
    const second = outside ?? b;
    await hands.down(0, a);
    if (late) await rest();
    await hands.down(1, second);
    await hands.move(1, outside ? below(second, -50) : { x: b.x + 50, y: b.y });
    await hands.up(1);
    hands.wait(50);
    await hands.up(0);
    await frames(page);
    expect(await sent(page)).toEqual([]);
    expect((await pointOf(page, 0, 0)).side).toBeGreaterThan(a.side);
  });

  test("two thumbs whose taps overlap both play", async () => {
    const { page, hands, a, b } = await expert(flagMode);
    for (const step of [() => hands.down(0, a), () => hands.down(1, b), () => hands.up(0)]) {
      await step();
      hands.wait(50);
    }
    await hands.up(1);
    await eventually(() => sent(page)).toEqual([`${tapOp} 6,14`, `${tapOp} 10,14`]);
  });
});

test("the length of a hold is chosen in Preferences", async () => {
  const { page, hands, a, b } = await expert(false);
  await page.evaluate(() => fixture.openPrefs());
  await page.getByLabel("Length of a long press").selectOption({ label: "0.7 s" });
  await page.getByRole("button", { name: "Done" }).click();
  await hands.tap(a, 600);
  await hands.tap(b, 750);
  await eventually(() => sent(page)).toEqual(["reveal 6,14", "flag 10,14"]);
});

test.each([
  ["click", DESKTOP],
  ["tap", PHONE],
])("a double %s on a covered cell doesn't chord the number that appears", async (press, device) => {
  const page = await open(device, { cells: ["F..", "...", "..."] });
  const [hands, cell] = [await handsOn(page), await pointOf(page, 1, 1)];
  await hands[press](cell);
  await show(page, { cells: ["F..", ".1.", "..."] });
  hands.wait(100);
  await hands[press](cell);
  await frames(page);
  expect(await movesOf(page)).toEqual(["reveal 1,1"]);
  hands.wait(500);
  await hands[press](cell);
  await eventually(() => movesOf(page)).toEqual(["reveal 1,1", "chord 1,1"]);
});

test("letter keys work on a Cyrillic layout", async () => {
  const page = await open(DESKTOP, { cells: covered(5, 5) });
  const devtools = await page.context().newCDPSession(page);
  for (const [key, code] of [
    ["ц", "KeyW"],
    ["а", "KeyF"],
  ]) {
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  }
  await eventually(() => movesOf(page)).toEqual(["flag 1,2"]);
});
