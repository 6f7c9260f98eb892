// What lessons and puzzles share: a board with words beside it, and no scrolling between them.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usingKeyboard } from "../../base/device";
import { t } from "../../base/words";
import { Board, type BoardProps } from "../../ui/board/Board";
import { Header } from "../../ui/Header";
import { useTitle } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { learnWords } from "./words";

import "./learn.css";

export function Exercise(props: { title: string; children: ComponentChildren }): JSX.Element {
  const { allLessons } = learnWords.value;
  useTitle(props.title);
  return (
    <div class="exercise">
      <Header>
        <a class="button quiet square" href="learn" title={allLessons} aria-label={allLessons}>
          <Icon name="back" />
        </a>
        <h1>{props.title}</h1>
      </Header>
      <main tabIndex={-1}>{props.children}</main>
    </div>
  );
}

/** It takes the focus whenever there is a move to make, so that keys work at once. */
export function ExerciseBoard(props: BoardProps & { minesLeft?: number }): JSX.Element {
  const { minesLeft, ...board } = props;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!board.interactive || !usingKeyboard.value) return;
    // The app gives a new page's focus to `main` within a frame or two.
    const focus = (): void => box.current?.querySelector<HTMLElement>(".board-stage")?.focus();
    const main = box.current?.closest("main");
    main?.addEventListener("focus", focus, { once: true });
    if (!(document.activeElement instanceof HTMLSelectElement)) focus();
    return () => main?.removeEventListener("focus", focus);
  }, [board.gameId, board.interactive]);
  return (
    <div class="exercise-board" ref={box}>
      {minesLeft !== undefined && (
        <p class="mines-left">
          <Icon name="flag" /> {t.value.room.minesLeft} <b translate={false}>{minesLeft}</b>
        </p>
      )}
      <Board {...board} />
    </div>
  );
}

interface PanelProps {
  label: string;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

/** Its buttons keep their place, however long the words above them grow. */
export function Panel({ label, buttons, children }: PanelProps): JSX.Element {
  return (
    <div class="exercise-panel">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a small screen */}
      <section class="exercise-words" aria-label={label} tabIndex={0}>
        {children}
      </section>
      <div class="row">{buttons}</div>
    </div>
  );
}

interface PanelButtonProps {
  isReady: boolean;
  /** The way on, which takes the focus from the board as it becomes ready. */
  isNext?: boolean;
  isPrimary?: boolean;
  onClick(): void;
  children: string;
}

/** Until it is ready it is only dimmed, so that it never loses the focus. */
export function PanelButton(props: PanelButtonProps): JSX.Element {
  const { isReady, isNext = false, isPrimary = isNext, onClick, children } = props;
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isReady && isNext) button.current?.focus();
  }, [isReady]);
  return (
    <button
      ref={button}
      type="button"
      class={isReady && isPrimary ? "button primary" : "button"}
      aria-disabled={!isReady}
      onClick={() => isReady && onClick()}
    >
      {children}
    </button>
  );
}
