// A finger whose gestures last as long as the test says, however slow the machine is.
import { down, moveTo, type Point, type Tab, up } from "./tab";

const HOLD_MS = 5_000;

type Phase = "down" | "move" | "up";

async function finger(tab: Tab, touch: (phase: Phase, at: Point) => Promise<unknown>) {
  await tab.run(() => {
    window.eventMs = 0;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.eventMs });
  });
  const wait = (ms: number) =>
    tab.run((ms) => {
      window.eventMs += ms;
    }, ms);
  async function gesture(from: Point, ms: number, to?: Point): Promise<void> {
    await wait(HOLD_MS);
    await touch("down", from);
    if (to) await touch("move", to);
    await wait(ms);
    await touch("up", to ?? from);
  }
  return {
    tap: (at: Point) => gesture(at, 50),
    hold: (at: Point) => gesture(at, HOLD_MS),
    drag: (from: Point, to: Point) => gesture(from, 100, to),
  };
}

export const realFinger = (tab: Tab) =>
  finger(tab, (phase, at) => {
    const actions = { down: [moveTo(at), down()], move: [moveTo(at)], up: [up()] };
    return tab.point("touch", ...actions[phase]);
  });

/** WebKit's driver turns a touch into a click, so there the page is sent the events themselves. */
export const madeUpFinger = (tab: Tab) =>
  finger(tab, (phase, at) =>
    tab.run(
      (phase, { x, y }) => {
        // The id is the mouse's, since only a pointer that exists can be captured.
        const pointer = { pointerType: "touch", pointerId: 1, isPrimary: true, bubbles: true };
        const event = new PointerEvent(`pointer${phase}`, { ...pointer, clientX: x, clientY: y });
        document.elementFromPoint(x, y).dispatchEvent(event);
      },
      phase,
      at,
    ),
  );
