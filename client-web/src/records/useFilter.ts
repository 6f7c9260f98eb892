import { useLayoutEffect, useRef } from "preact/hooks";
import { path, query, replaceQuery } from "../base/router";
import { t } from "../base/words";
import type { Level } from "../generated/protocol";
import { useStoredChoice } from "./tabs";

interface Filter<T extends string> {
  /** Its name in the address. */
  name: string;
  /** The key under which this browser tab remembers it, for an address that doesn't say. */
  storedAs: string;
  titles: Record<T, string>;
  first: T;
}

/** A choice that is kept in the address, so that a link, a reload and Back all show the same. */
export function useFilter<T extends string>(filter: Filter<T>): [T, (value: T) => void] {
  const { name, storedAs, titles, first } = filter;
  const [stored, store] = useStoredChoice(storedAs, first);
  // A page stays on show while the next one loads, but the address is no longer its own.
  const ownsAddress = useRef(path.value).current === path.value;
  const asked = ownsAddress ? new URLSearchParams(query.value).get(name) : null;
  const value = [asked, stored].find((one): one is T => Object.hasOwn(titles, one ?? "")) ?? first;
  const choose = (chosen: T): void => {
    store(chosen);
    if (!ownsAddress) return;
    const params = new URLSearchParams(location.search);
    params.set(name, chosen);
    replaceQuery(params);
  };
  useLayoutEffect(() => {
    if (asked !== null || value !== first) choose(value);
  }, [asked, value]);
  return [value, choose];
}

export function useLevelFilter(storedAs: string): [Level, (level: Level) => void] {
  return useFilter<Level>({
    name: "level",
    storedAs,
    titles: t.value.settings.levels,
    first: "beginner",
  });
}
