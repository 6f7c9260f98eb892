// Fingers and a mouse whose events carry the times that a test gives them, so that a slow machine
// can't turn a tap into a hold, or a double click into two clicks.
import type { Page } from "playwright-core";

interface Point {
  x: number;
  y: number;
}

export async function handsOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const fingers = new Map<number, Point>();
  let nowMs = Date.now();
  const touch = (type: string, points: [number, Point][]) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      timestamp: nowMs / 1000,
      touchPoints: points.map(([id, { x, y }]) => ({ id, x, y })),
    });

  const hands = {
    wait(ms: number) {
      nowMs += ms;
    },
    down: (finger: number, point: Point) => touch("touchStart", [...fingers.set(finger, point)]),
    move: (finger: number, point: Point) => touch("touchMove", [...fingers.set(finger, point)]),
    up(finger: number) {
      const point = fingers.get(finger);
      fingers.delete(finger);
      return touch("touchEnd", [[finger, point]]);
    },
    async tap(point: Point, lengthMs = 60) {
      await hands.down(0, point);
      hands.wait(lengthMs);
      await hands.up(0);
    },
    /** `clickCount` is 2 for the second half of a double click. */
    async click({ x, y }: Point, clickCount = 1) {
      for (const type of ["mousePressed", "mouseReleased"]) {
        const [buttons, timestamp] = [type === "mousePressed" ? 1 : 0, nowMs / 1000];
        const event = { type, x, y, button: "left", buttons, clickCount, timestamp };
        await devtools.send("Input.dispatchMouseEvent", event);
        hands.wait(60);
      }
    },
  };
  return hands;
}
