import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lastDraft, type Shortcut, type Way } from "../../settings/way";
import { BoardPicture } from "../../ui/board/BoardPicture";
import { Icon } from "../../ui/Icon";
import { showFailure } from "../../ui/Toast";
import { homeWords } from "./words";

interface WayProps {
  way: Way;
  /** Opens its settings. */
  onOpen(): void;
}

/** Starts a game in one click, over a line that says which and opens its settings. */
export function StartButton(
  props: WayProps & { shortcut: Shortcut; isMain: boolean },
): JSX.Element {
  const { way, shortcut, isMain, onOpen } = props;
  const [isBusy, setBusy] = useState(false);
  const draft = lastDraft(way.id, shortcut);
  const summary = shortcut.describe(draft);
  const start = (): void => {
    if (isBusy) return;
    setBusy(true);
    shortcut
      .start(draft)
      .catch(showFailure)
      .finally(() => setBusy(false));
  };
  return (
    <div class="start">
      <button
        type="button"
        class={`button submit ${isMain ? "primary" : ""}`}
        aria-busy={isBusy}
        onClick={start}
      >
        <Icon name={shortcut.icon} />
        {shortcut.label()}
      </button>
      <button
        type="button"
        class="button quiet small"
        aria-label={homeWords.value.change(summary, way.text().title)}
        onClick={onOpen}
      >
        {summary}
        <Icon name="sliders" />
      </button>
    </div>
  );
}

export function Tile({ way, onOpen }: WayProps): JSX.Element {
  const { title, detail } = way.text();
  const { picture } = way;
  const content = (
    <>
      <div class="picture">
        {Array.isArray(picture)
          ? picture.map((board) => <BoardPicture key={board.rows} {...board} />)
          : picture()}
      </div>
      <b>{title}</b> <small>{detail}</small>
    </>
  );
  return typeof way.opens === "string" ? (
    <a class="card way" href={way.opens}>
      {content}
    </a>
  ) : (
    <button type="button" class="card way" onClick={onOpen}>
      {content}
    </button>
  );
}
