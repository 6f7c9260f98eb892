import { useMemo, useState } from "preact/hooks";
import type { Rows } from "../../board/cells";
import type { Highlight } from "../../board/model";
import type { Reason } from "../../generated/protocol";
import { type ChainPage, pagesOf } from "./pages";

/** A reader's place in a chain. */
export interface ChainWalk {
  pages: readonly ChainPage[];
  index: number;
  /** For the board. It is a new array only when the page turns. */
  highlights: readonly Highlight[] | undefined;
  /** Whether the last page is on show. */
  isDone: boolean;
  next(): void;
  back(): void;
  skipToEnd(): void;
}

/** Walks through `steps`, which are about the board `cells`. A new array of steps starts over. */
export function useChain(steps: readonly Reason[] | undefined, cells: Rows): ChainWalk {
  const pages = useMemo(() => pagesOf(steps ?? [], cells), [steps]);
  const [place, setPlace] = useState({ pages, index: 0 });
  const index = place.pages === pages ? place.index : 0;
  const last = pages.length - 1;
  const turnTo = (wanted: number): void =>
    setPlace({ pages, index: Math.max(0, Math.min(wanted, last)) });
  return {
    pages,
    index,
    highlights: pages[index]?.highlights,
    isDone: index === last,
    next: () => turnTo(index + 1),
    back: () => turnTo(index - 1),
    skipToEnd: () => turnTo(last),
  };
}
