// What a person does and sees in a tab of Firefox or WebKit.
import { vi } from "vitest";
import { eventually } from "../harness";
import type { Engine } from "../harness/engines";
import { layoutFaults } from "../harness/layoutFaults.js";

export type Point = { x: number; y: number };

/** WebDriver's codes for keys that aren't letters. */
export const KEYS = {
  control: "\uE009",
  enter: "\uE007",
  home: "\uE011",
  end: "\uE010",
  down: "\uE015",
  pageUp: "\uE00E",
  left: "\uE012",
  f2: "\uE032",
};

export const [LEFT, RIGHT] = [0, 2];
export const down = (button = LEFT) => ({ type: "pointerDown", button });
export const up = (button = LEFT) => ({ type: "pointerUp", button });
export const moveTo = ({ x, y }: Point) => ({
  type: "pointerMove",
  x: Math.round(x),
  y: Math.round(y),
});

export class Tab {
  constructor(private readonly engine: Engine) {}

  /** Opens an address as `player`, or as a newcomer. */
  async open(root: string, path: string, player?: object): Promise<void> {
    await this.engine.send("navigate", { url: `${root}how-to-play` });
    await this.see("Controls");
    await this.run((player) => {
      localStorage.clear();
      if (player) localStorage.setItem("minefield/player", JSON.stringify(player));
    }, player ?? null);
    await this.engine.send("navigate", { url: root + path });
    await this.run(() => {
      window.seen = { errors: [], speech: "" };
      addEventListener("error", ({ message }) => seen.errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => seen.errors.push(String(reason)));
      new MutationObserver((records) => {
        for (const { target } of records) if (target.ariaLive) seen.speech += target.textContent;
      }).observe(document.body, { childList: true, subtree: true });
    });
  }

  /** What the page has thrown since it loaded. */
  errors = () => this.run(() => window.seen?.errors ?? []);

  /** Waits until a screen reader has been told this. */
  heard = (text: string) => eventually(() => this.run(() => seen.speech)).toContain(text);

  layoutFaults = () => this.run(layoutFaults, ".over-board");

  /** Calls a function in the page. */
  run<T>(script: (...args) => T, ...args: unknown[]): Promise<T> {
    const call = `return (${script}).apply(null, arguments)`;
    return this.engine.send("execute", { script: call, args }) as Promise<T>;
  }

  textOf(selector: string): Promise<string | null> {
    return this.run((selector) => document.querySelector(selector)?.textContent ?? null, selector);
  }

  expectText = (selector: string) => eventually(() => this.textOf(selector));

  see = (text: string) => this.expectText("main").toContain(text);

  async point(pointerType: "mouse" | "touch", ...actions: object[]): Promise<void> {
    const pointer = { type: "pointer", id: pointerType, parameters: { pointerType }, actions };
    await this.engine.send("act", { actions: [pointer] });
  }

  type(...keys: string[]): Promise<unknown> {
    return this.press(
      keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
    );
  }

  async holding(key: string, act: () => Promise<void>): Promise<void> {
    await this.press([{ type: "keyDown", value: key }]);
    await act();
    await this.press([{ type: "keyUp", value: key }]);
  }

  /** The middle of the first enabled button with these words, once there is one. */
  button(words: string): Promise<Point> {
    return this.locate((words) => {
      const buttons = [...document.querySelectorAll<HTMLElement>("button:enabled, a.button")];
      const button = buttons.find((one) => (one.ariaLabel ?? one.textContent) === words);
      button.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = button.getBoundingClientRect();
      const middle = { x: x + width / 2, y: y + height / 2 };
      const canBeHit = button.contains(document.elementFromPoint(middle.x, middle.y));
      if (!canBeHit) throw new Error(`"${words}" takes no clicks yet`);
      return middle;
    }, words);
  }

  cell(r: number, c: number): Promise<Point> {
    return this.locate(
      (r, c) => {
        const grid = document.querySelector<HTMLElement>(".board-grid[data-cols]");
        const { x, y, width } = grid.getBoundingClientRect();
        const side = width / Number(grid.dataset.cols);
        return { x: x + (c + 0.5) * side, y: y + (r + 0.5) * side };
      },
      r,
      c,
    );
  }

  async click(at: Point | Promise<Point>, button = LEFT): Promise<void> {
    await this.point("mouse", moveTo(await at), down(button), up(button));
  }

  private press(actions: object[]): Promise<unknown> {
    return this.engine.send("act", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** Waits until `find` gives the same point on either side of a few frames. */
  private locate(find: (...args) => Point, ...args: unknown[]): Promise<Point> {
    const settled = async (): Promise<Point> => {
      const before = await this.run(find, ...args);
      await this.run(async () => {
        for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame);
      });
      const after = await this.run(find, ...args);
      if (before.x !== after.x || before.y !== after.y) throw new Error("it is still moving");
      return after;
    };
    return vi.waitFor(settled, 20_000);
  }
}
