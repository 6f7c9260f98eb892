import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ApiError } from "../../base/http";
import type { Highlight } from "../../board/model";
import type { GameProps } from "../../room/mode";
import { showFailure } from "../../ui/Toast";
import { assistWords } from "./assistWords";
import { HintNote } from "./HintNote";
import { useHints } from "./hints";

interface SoloHintProps extends GameProps {
  /** How often the bulb has been pressed in this game. */
  presses: number;
  near: [number, number] | undefined;
  onHighlights(highlights: readonly Highlight[] | undefined): void;
}

/** Hints for a player who is alone in a room without assistance. */
export function SoloHint(props: SoloHintProps): JSX.Element | null {
  const { store, game, presses, near, onHighlights } = props;
  const words = assistWords.value;
  const hints = useHints(store);
  const [isUnranked, setIsUnranked] = useState(false);
  const hasBegun = game.clock.running || game.phase === "over";

  // The server knows whether the player has agreed in this game, even after a reload.
  const ask = async (unranked?: true): Promise<void> => {
    try {
      await store.ask({ op: "hint", near, unranked }, ({ ev }) => ev === "hint");
      setIsUnranked(true);
    } catch (error) {
      if (!unranked && error instanceof ApiError && error.code === "not_allowed") {
        store.dialog.value = {
          ...words.confirmHint,
          onConfirm: () => store.state.game?.id === game.id && ask(true),
        };
      } else showFailure(error);
    }
  };
  // On a given layout even the first cell may be a mine.
  const isFirstSafe = !hasBegun && !store.state.room?.settings.given_layout;
  useLayoutEffect(() => {
    if (!isFirstSafe) hints.nextOr(ask);
  }, [presses]);
  useLayoutEffect(() => {
    onHighlights(hints.highlights);
    return () => onHighlights(undefined);
  }, [hints.highlights]);

  if (!isFirstSafe && !isUnranked) return null;
  const idle = game.phase === "over" ? undefined : isUnranked ? words.unranked : words.start;
  return (
    <div class="assist">
      <HintNote hints={hints} idle={idle} />
    </div>
  );
}
