import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { announce } from "../../base/announce";
import { t } from "../../base/words";
import { Icon } from "../../ui/Icon";
import { placesOf } from "./pages";
import type { ChainWalk } from "./useChain";
import { chainWords } from "./words";

import "./chain.css";

interface ChainNoteProps {
  walk: ChainWalk;
  /** More buttons, after its own. */
  children?: ComponentChildren;
}

/**
 * The words for the page of a chain that the board shows, and the buttons that turn it. A button
 * with nothing to do is only dimmed, so that it keeps the focus and no other takes its place.
 */
export function ChainNote({ walk, children }: ChainNoteProps): JSX.Element | null {
  const words = chainWords.value;
  const { sentences } = t.value.board;
  const page = walk.pages[walk.index];
  // A live region here would miss the first page, as it would be added together with it.
  useLayoutEffect(() => {
    if (page) announce(sentences([page.title(), ...page.sentences(), ...placesOf(page)]));
  }, [page]);
  if (!page) return null;
  return (
    <div class="chain">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a small screen */}
      <p class="chain-words" tabIndex={0}>
        <b>{page.title()}</b> <span>{sentences(page.sentences())}</span>
        {page.highlights.length > 0 && (
          <span class="visually-hidden"> {sentences(placesOf(page))}</span>
        )}
      </p>
      <div class="chain-turn">
        <button
          type="button"
          class="button square"
          title={words.back}
          aria-label={words.back}
          aria-disabled={walk.index === 0}
          onClick={walk.back}
        >
          <Icon name="back" />
        </button>
        <button
          type="button"
          class="button primary"
          aria-disabled={walk.isDone}
          onClick={walk.next}
        >
          {words.next}
        </button>
        <button
          type="button"
          class="button square"
          title={words.skip}
          aria-label={words.skip}
          aria-disabled={walk.isDone}
          onClick={walk.skipToEnd}
        >
          <Icon name="next" />
        </button>
        <small>{words.page(walk.index + 1, walk.pages.length)}</small>
        {children}
      </div>
    </div>
  );
}
