import type { JSX } from "preact";
import { chanceInWords } from "../../board/odds";
import { ChainNote } from "../../minesweeper/chain/ChainNote";
import { placeInWords, toPosition } from "../../minesweeper/reason";
import { assistWords } from "./assistWords";
import type { Hints } from "./hints";

import "./assist.css";

interface HintNoteProps {
  hints: Hints;
  /** Takes the hint's place. */
  urgent?: string;
  /** Shown while there is no hint. */
  idle?: string;
}

/** The hint in words, in a box that keeps its height so that the board stays still. */
export function HintNote({ hints, urgent, idle }: HintNoteProps): JSX.Element {
  const words = assistWords.value;
  const { hint, walk, overFlagged } = hints;
  const hasText = !!urgent || (hint ? hint.kind !== "safe" : !!idle);
  return (
    <div class="assist-note">
      {!urgent && <ChainNote walk={walk} />}
      <p role="status" tabIndex={hasText ? 0 : undefined}>
        {urgent ?? (hint?.kind === "start" ? words.start : !hint && idle)}
        {!urgent && hint?.kind === "guess" && (
          <>
            {hint.isOld
              ? words.oldGuess
              : words.guess(hint.p === null ? null : chanceInWords(hint.p))}
            {overFlagged && ` ${words.tooManyFlags}`}
            <span class="visually-hidden">
              {` ${words.guessAt(placeInWords(toPosition(hint.cell)))}`}
              {overFlagged && ` ${words.numberAt(placeInWords(overFlagged))}`}
            </span>
          </>
        )}
      </p>
    </div>
  );
}
