// The reader's place in a long list, for when they come back to it.
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { readStored, writeStored } from "../base/storage";
import type { Pages } from "../ui/useFetch";

interface Place {
  list: string;
  pages: number;
  /** Where in the window the landmark was. What stands above a list may load later than it. */
  top: number;
}

/** Names this step of the history. Back and a reload return to it, but a link makes a new one. */
function placeKey(): string {
  if (!history.state?.visit) history.replaceState({ ...history.state, visit: Math.random() }, "");
  return `place-${history.state.visit}`;
}

/**
 * After Back or a reload, fetches as many pages of `list` as were open, and scrolls to where the
 * reader was. The browser can't, as the page is still empty when it tries. Put the ref that this
 * returns on an element in or after the list.
 */
export function useKeptPlace<Landmark extends Element>(
  list: string,
  { value, more }: Pages<unknown>,
): RefObject<Landmark | null> {
  const landmark = useRef<Landmark>(null);
  const pages = value?.length ?? 0;
  const page = useRef(location.pathname).current;
  const wanted = useRef<Place | null>(undefined);
  if (wanted.current === undefined)
    wanted.current = readStored(placeKey(), "sessionStorage") ?? null;
  const top = (): number => landmark.current?.getBoundingClientRect().top ?? 0;

  useEffect(() => {
    const place = wanted.current?.list === list ? wanted.current : null;
    if (pages === 0) return;
    if (place && pages < place.pages && more) {
      more();
      return;
    }
    if (place) scrollBy(0, top() - place.top);
    wanted.current = null;

    const save = (): void => {
      if (location.pathname !== page) return;
      writeStored(placeKey(), { list, pages, top: top() } satisfies Place, "sessionStorage");
    };
    const listening = new AbortController();
    for (const type of ["scroll", "click", "pagehide"]) {
      addEventListener(type, save, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [list, pages]);
  return landmark;
}
