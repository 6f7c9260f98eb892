import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../../base/announce";
import { explain } from "../../base/format";
import { t } from "../../base/words";
import type { Position as Place } from "../../board/cells";
import { chanceInWords } from "../../board/odds";
import { placeInWords, toPosition } from "../../minesweeper/reason";
import { chanceAt, sentencesOf } from "./findings";
import type { Analysed } from "./useAnalysis";
import { analysisWords } from "./words";

interface VerdictProps {
  analysed: Analysed;
  asked: Place | undefined;
  onAsk(at: Place): void;
}

/** What follows from the position, in words. */
export function Verdict({ analysed, asked, onAsk }: VerdictProps): JSX.Element {
  const { answer, failure, hasProof, retry } = analysed;
  const words = analysisWords.value;
  const { common, room } = t.value;
  const [verdict, ...more] = answer ? sentencesOf(answer) : [];
  const chance = answer && asked && hasProof ? chanceAt(answer, asked) : null;
  const reply =
    asked && answer && chance && words.uncertain(placeInWords(asked), chanceInWords(chance));
  const assumed = answer?.mines_assumed && words.assumed(answer.mines);
  const said = reply || [verdict, ...more, assumed].filter(Boolean).join(" ");
  useEffect(() => {
    if (said) announce(said);
  }, [said]);
  if (failure) {
    return (
      <p class="error" role="alert">
        {explain(failure)}{" "}
        <button type="button" class="button small" onClick={retry}>
          {common.retry}
        </button>
      </p>
    );
  }
  if (!answer) return <p class="muted">{common.loading}</p>;
  const easiest = answer.steps.at(-1);
  return (
    <>
      {reply && <p class="analysis-note">{reply}</p>}
      <p>
        <b class={answer.clash ? "error" : undefined}>{verdict}</b> {more.join(" ")}
      </p>
      {assumed && <p class="analysis-note">{assumed}</p>}
      {easiest && (
        <button
          type="button"
          class="button primary small"
          onClick={() => onAsk(toPosition(easiest.cell))}
        >
          {room.seeWhy}
        </button>
      )}
    </>
  );
}
