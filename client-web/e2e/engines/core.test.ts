// The core of the game in Firefox and WebKit. Their pages always come from the binary.
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { eventually, useSite } from "../harness";
import { RIGHT_SIDE, SMALL_COOP, SMALL_RACE } from "../harness/boards";
import { type Engine, startFirefox, startWebKit } from "../harness/engines";
import { startProxy } from "../harness/proxy";
import { clickCell, expectMinesLeft, raceBegun, see } from "../harness/room";
import { EXPERT } from "../layout/expert";
import { down, KEYS, LEFT, moveTo, type Point, RIGHT, Tab, up } from "./tab";
import { madeUpFinger, realFinger } from "./touch";

const { server, open } = useSite();

const MINES_LEFT = ".meter-flag b";

const FIREFOX = {
  name: "Firefox",
  start: startFirefox,
  fingerOn: realFinger,
  flag: (tab: Tab, at: Point) => tab.click(at, RIGHT),
  chord: (tab: Tab, at: Point) =>
    tab.point("mouse", moveTo(at), down(LEFT), down(RIGHT), up(RIGHT), up(LEFT)),
};

// WebKit's driver never lets go of the right button, so this plays as a Mac with one button does.
const WEBKIT = {
  name: "WebKit",
  start: startWebKit,
  fingerOn: madeUpFinger,
  flag: (tab: Tab, at: Point) => tab.holding(KEYS.control, () => tab.click(at)),
  chord: (tab: Tab, at: Point) => tab.click(at),
};

describe.each([FIREFOX, WEBKIT])("in $name", ({ start, fingerOn, flag, chord }) => {
  let engine: Engine;
  let tab: Tab;
  beforeAll(async () => {
    engine = await start();
    tab = new Tab(engine);
  }, 120_000);
  afterEach(async () => expect(await tab.errors()).toEqual([]));
  afterAll(() => engine?.stop());

  async function host(settings: object, port = server.port): Promise<string> {
    const player = await server.player("Ada");
    const path = `r/${(await server.room(player, settings)).id}`;
    await tab.open(`http://127.0.0.1:${port}/`, path, player);
    await tab.see("Ada");
    return path;
  }

  test("a newcomer starts a game, and isn't told that the browser is too old", async () => {
    await tab.open(`http://127.0.0.1:${server.port}/`, "");
    await tab.click(tab.button("Play"));
    await flag(tab, await tab.cell(4, 4));
    await tab.expectText(MINES_LEFT).toBe("9");
    expect(await tab.run(() => document.getElementById("too-old").offsetHeight)).toBe(0);
  });

  test("a mouse digs, flags and chords", async () => {
    await host(SMALL_COOP);
    await tab.click(tab.cell(1, 4));
    await tab.heard("3, row 2, column 5");
    await tab.click(tab.cell(0, 0));
    for (const r of [0, 1, 2]) await flag(tab, await tab.cell(r, 3));
    await tab.expectText(MINES_LEFT).toBe("0");
    // A key acts on the cell under the mouse, though it hasn't moved since its click.
    await flag(tab, await tab.cell(0, 4));
    await tab.expectText(MINES_LEFT).toBe("-1");
    await tab.type("f");
    await tab.expectText(MINES_LEFT).toBe("0");
    await chord(tab, await tab.cell(1, 4));
    await tab.see("Cleared!");
  });

  test("a keyboard moves, digs, flags and restarts", async () => {
    await host(SMALL_COOP);
    await tab.cell(0, 0);
    await tab.type(KEYS.pageUp, KEYS.end, KEYS.left, "f");
    await tab.expectText(MINES_LEFT).toBe("2");
    await tab.type(KEYS.home, KEYS.enter);
    await tab.heard("Opened 9 cells");
    await tab.type(KEYS.f2);
    await tab.expectText(MINES_LEFT).toBe("3");
    await tab.type(KEYS.pageUp, KEYS.home, KEYS.enter, KEYS.end);
    await tab.type(KEYS.enter, KEYS.down, " ", KEYS.down, KEYS.enter);
    await tab.see("Cleared!");
  });

  test("a finger digs by a tap, flags by a hold, and plays nothing by a drag", async () => {
    await host(SMALL_COOP);
    const finger = await fingerOn(tab);
    await finger.tap(await tab.cell(0, 0));
    await tab.heard("Opened 9 cells");
    await finger.drag(await tab.cell(1, 3), await tab.cell(2, 3));
    await finger.hold(await tab.cell(0, 3));
    await tab.expectText(MINES_LEFT).toBe("2");
    for (const [r, c] of RIGHT_SIDE) await finger.tap(await tab.cell(r, c));
    await tab.see("Cleared!");
    expect(await tab.textOf(".meter-heart b")).toBe("3");
  });

  test("the face and Play again each bring a new board", async () => {
    await host({ ...SMALL_COOP, lives: 1 });
    await tab.click(tab.cell(0, 3));
    await tab.see("Boom!");
    await tab.click(tab.button("Play again"));
    await tab.expectText(".result").toBeNull();
    await flag(tab, await tab.cell(0, 3));
    await tab.expectText(MINES_LEFT).toBe("2");
    await tab.click(tab.button("New board"));
    await tab.expectText(MINES_LEFT).toBe("3");
  });

  test("play goes on after an outage, in which only one socket was tried", async () => {
    const proxy = await startProxy(server);
    const path = await host(SMALL_COOP, Number(new URL(proxy.root).port));
    const bo = await open(path, { player: await server.player("Bo") });
    await tab.see("Bo");
    // Firefox makes each socket wait longer for every one that has failed, up to a minute.
    await tab.run(() => {
      window.tries = [];
      const counted = (kind) => (target, args) => {
        tries.push(kind);
        return kind === "socket" ? new target(...args) : target(...args);
      };
      const countFetch = counted("fetch");
      window.WebSocket = new Proxy(WebSocket, { construct: counted("socket") });
      window.fetch = new Proxy(fetch, { apply: (target, _, args) => countFetch(target, args) });
    });
    proxy.setDown(true);
    await tab.expectText(".outage").toBe("Reconnecting…");
    await flag(tab, await tab.cell(0, 3));
    await eventually(() => tab.run(() => tries.length)).toBeGreaterThanOrEqual(5);
    expect(await tab.run(() => tries.filter((kind) => kind === "socket"))).toHaveLength(1);
    proxy.setDown(false);
    await expectMinesLeft(bo, 2);
    await tab.expectText(".outage").toBeNull();
  });

  test("a race against a player in Chromium is run to its podium", async () => {
    const path = await host({ ...SMALL_RACE, closing_ms: 600_000 });
    const bo = await open(path, { player: await server.player("Bo") });
    await tab.see("Bo");
    await tab.click(tab.button("Start the race"));
    await Promise.all([tab.expectText(".place").not.toBeNull(), raceBegun(bo)]);
    for (const [r, c] of RIGHT_SIDE) await tab.click(tab.cell(r, c));
    await bo.locator(".closing").waitFor();
    for (const [r, c] of RIGHT_SIDE) await clickCell(bo, r, c);
    await Promise.all([tab.see("You won!"), see(bo, "You came 2nd")]);
  });

  test("an Expert game, its result and its review are tidy", async () => {
    await host({ mode: "coop", ...EXPERT });
    await tab.click(tab.cell(2, 6));
    await tab.see("Boom!");
    await tab.cell(0, 0);
    expect(await tab.layoutFaults()).toEqual([]);
    await tab.click(tab.button("See why"));
    await tab.see("Where to look");
    await tab.cell(0, 0);
    expect(await tab.layoutFaults()).toEqual([]);
  });
});
