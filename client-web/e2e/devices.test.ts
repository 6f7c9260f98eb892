// What only some browsers do: Safari's interrupted sound, and old ones' missing features.
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { SMALL_COOP } from "./harness/boards";
import { button, expectMinesLeft, flagCell } from "./harness/room";

const { server, open } = useSite();

/** In the page: gives the audio device the state that iOS gives it while another app is in front. */
function imitateSafari(): void {
  const audio = { isInterrupted: false, notes: 0 };
  Object.assign(window, { audio });
  window.AudioContext = class extends AudioContext {
    get state() {
      return audio.isInterrupted ? "interrupted" : super.state;
    }
    resume() {
      audio.isInterrupted = false;
      return super.resume();
    }
  };
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => audio.notes++;
}

test("sound that another app interrupted comes back with the page, or at any tap", async () => {
  const player = await server.player("Ada");
  const page = await open("", { player });
  await page.addInitScript(imitateSafari);
  await page.goto(`${server.url}r/${(await server.room(player, SMALL_COOP)).id}`);
  await flagCell(page, 0, 3);
  await expectMinesLeft(page, 2);
  for (const comeBack of [
    () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
    () => page.locator("h1").click(),
  ]) {
    await page.evaluate(() => Object.assign(audio, { isInterrupted: true, notes: 0 }));
    await comeBack();
    expect(await page.evaluate(() => audio.isInterrupted)).toBe(false);
    await eventually(async () => {
      await flagCell(page, 1, 3);
      return page.evaluate(() => audio.notes);
    }).toBeGreaterThan(0);
  }
});

test.each(["selector(:has(", "color-mix(", "1lh"])(
  "a browser without %s is told which ones work, though no script runs",
  async (feature) => {
    const page = await open("");
    await button(page, "Play").waitFor();
    const notice = page.getByText("Safari 16.4");
    expect(await notice.filter({ visible: true }).count()).toBe(0);
    const styles = await page.evaluate(async () =>
      (await fetch(document.querySelector<HTMLLinkElement>("[rel=stylesheet]").href)).text(),
    );
    const body = styles.replace(/@supports[^{]+/, (test) => test.replace(feature, `no-${feature}`));
    await page.route("**/app.css", (route) => route.fulfill({ body, contentType: "text/css" }));
    await page.route("**/app.js", (route) => route.abort());
    await page.reload();
    await notice.first().waitFor();
  },
);
