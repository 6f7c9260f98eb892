import { useEffect, useReducer } from "preact/hooks";
import { type Clock, readClock } from "../session/clock";

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Minefield` : "Minefield";
  }, [title]);
}

/** Calls `poll` now, then regularly while the page is visible, and afresh when `key` changes. */
export function usePoll(everyMs: number, poll: () => unknown, key?: unknown): void {
  useEffect(() => {
    const pollIfVisible = (): unknown => document.hidden || poll();
    poll();
    const timer = setInterval(pollIfVisible, everyMs);
    document.addEventListener("visibilitychange", pollIfVisible);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", pollIfVisible);
    };
  }, [everyMs, key]);
}

/** The clock's reading. The component is drawn again at each whole second from `originMs`. */
export function useClock(clock: Clock, originMs = 0): number {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const ms = readClock(clock, performance.now());
  useEffect(() => {
    if (!clock.running) return;
    const nextMs = originMs + (Math.floor((ms - originMs) / 1000) + 1) * 1000;
    const timer = setTimeout(redraw, nextMs - readClock(clock, performance.now()) + 1);
    return () => clearTimeout(timer);
  });
  return ms;
}

/** Whole seconds until the clock reads `untilMs`: 0 from then on. */
export function useSecondsUntil(clock: Clock, untilMs: number): number {
  const running = clock.running && readClock(clock, performance.now()) < untilMs;
  const ms = useClock(running ? clock : { ...clock, ms: untilMs, running }, untilMs);
  return Math.max(0, Math.ceil((untilMs - ms) / 1000));
}
