import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { serverName } from "../base/announcement";
import { type Clock, readClock } from "../base/clock";
import type { OnDemand } from "../base/onDemand";

export function useTitle(title: string | undefined): void {
  const name = serverName();
  useEffect(() => {
    document.title = title ? `${title} · ${name}` : name;
  }, [title, name]);
}

/** Calls `poll` now, then regularly while the page is visible, and again when `key` changes. */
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

/** The clock's reading. The component is drawn again at each whole `stepMs` from `originMs`. */
export function useClock(clock: Clock, originMs = 0, stepMs = 1000): number {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const ms = readClock(clock, performance.now());
  useEffect(() => {
    if (!clock.running) return;
    const nextMs = originMs + (Math.floor((ms - originMs) / stepMs) + 1) * stepMs;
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

/** Starts to fetch code that the component needs, which then reads its `value` and `failed`. */
export function useLoad(code: OnDemand<unknown> | undefined): void {
  useLayoutEffect(() => {
    code?.load().catch(() => {});
  }, [code]);
}

/** Whether `ms` have passed since the component appeared, or since `key` last changed. */
export function useDelay(ms: number, key?: unknown): boolean {
  const [passed, setPassed] = useState(false);
  const timedKey = useRef(key);
  useEffect(() => {
    timedKey.current = key;
    setPassed(false);
    const timer = setTimeout(() => setPassed(true), ms);
    return () => clearTimeout(timer);
  }, [ms, key]);
  return passed && timedKey.current === key;
}
