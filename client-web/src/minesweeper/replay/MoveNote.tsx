// Says what the next move is, and what could be known about it.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/words";
import { chanceInWords } from "../../board/odds";
import type { Judgement, Loss, Outlook, Reason, Verdict } from "../../generated/protocol";
import { hitsMine } from "../../replay/frames";
import { Icon } from "../../ui/Icon";
import { SeatBadge } from "../../ui/SeatBadge";
import { ChainNote } from "../chain/ChainNote";
import { type ChainWalk, useChain } from "../chain/useChain";
import { placeInWords, toPosition } from "../reason";
import type { ReviewProps, ReviewStore } from "./store";
import { reviewWords } from "./words";

/** What is known about the coming move. It isn't shown during playback. */
export function explanationNow(store: ReviewStore): Loss | Outlook | undefined {
  const { playing, step } = store.playback;
  if (playing.value || store.sideBySide.value) return undefined;
  const known = [store.review.value?.loss, store.outlook.value];
  return known.find((one) => one?.step === step.value) ?? undefined;
}

/** The proofs that explain the coming move: of a mine that it hits, and of a safe cell. */
function chainsNow(store: ReviewStore): Reason[][] {
  const { step } = store.playback;
  const verdict = store.judgements.value.get(step.value)?.verdict;
  const found = explanationNow(store);
  if (!verdict || !found) return [];
  const { safe, mine_steps, safe_steps } = found;
  const move = store.record.moves[step.value];
  const isOpened = move?.cells.some(([r, c]) => r === safe?.cell[0] && c === safe.cell[1]);
  if (verdict === "safe" && !isOpened) return [];
  return [mine_steps, safe_steps].filter((steps) => steps.length > 0);
}

export interface Why {
  walk: ChainWalk;
  /** Present where there are two proofs to choose from. */
  choice?: { showsSafe: boolean; toggle(): void };
}

export function useWhy(store: ReviewStore): Why {
  const [main, safe] = chainsNow(store);
  const [chosen, setChosen] = useState<Reason[]>();
  const showsSafe = !!safe && chosen === safe;
  const walk = useChain(showsSafe ? safe : main, store.playback.frame.value.cells);
  const toggle = (): void => setChosen(showsSafe ? undefined : safe);
  return { walk, choice: safe && { showsSafe, toggle } };
}

export function oddsInWords({ verdict, risk, least_risk }: Judgement): string {
  const words = reviewWords.value;
  const texts: Partial<Record<Verdict, string>> = {
    first_click: words.firstClick,
    forced_guess: words.forced(chanceInWords(risk ?? 0), chanceInWords(least_risk ?? 0)),
    needless_guess: words.needless(chanceInWords(risk ?? 0)),
    provable_mine: words.provable,
  };
  return texts[verdict] ?? "";
}

export function WrongFlags({ cells = [] }: { cells?: Loss["wrong_flags"] }): JSX.Element | null {
  if (cells.length === 0) return null;
  return <p>{reviewWords.value.wrongFlags(cells.map(toPosition).map(placeInWords))}</p>;
}

export function VerdictTag({ verdict }: { verdict: Verdict }): JSX.Element {
  return (
    <b class="verdict" data-verdict={verdict}>
      {reviewWords.value.verdicts[verdict]}
    </b>
  );
}

export function MoveNote({
  store,
  why: { walk, choice },
}: ReviewProps & { why: Why }): JSX.Element {
  const { record, playback } = store;
  const words = reviewWords.value;
  const step = playback.step.value;
  const move = record.moves[step];
  const judgement = store.judgements.value.get(step);
  const isIncomplete = store.showsOdds.value && store.outlook.value?.complete === false;
  // Someone who came to see why must see the words, which on a small phone start below the screen.
  const note = useRef<HTMLDivElement>(null);
  const hasReason = walk.pages.length > 0;
  useEffect(() => {
    if (!hasReason || location.hash !== "#why" || playback.playing.peek()) return;
    note.current?.scrollIntoView({ block: "nearest" });
  }, [hasReason]);
  return (
    <div class="move-note" ref={note}>
      <div aria-live={playback.playing.value ? "off" : "polite"}>
        {move ? (
          <p class="row wrap">
            <small>{words.moveOf(step + 1, record.moves.length)}</small>
            {record.players.length > 1 && <SeatBadge seat={move.by} />}
            <span>
              <bdi>{store.nameOf(move.by)}</bdi> {words.moveKinds[move.op](placeInWords(move))}
            </span>
            {judgement && <VerdictTag verdict={judgement.verdict} />}
            {hitsMine(move) && (
              <span class="error">
                <Icon name="blast" /> {words.hitsMine}
                {move.penalty_ms
                  ? ` (+${t.value.common.seconds(String(move.penalty_ms / 1000))})`
                  : ""}
              </span>
            )}
          </p>
        ) : (
          <p>{words.theEnd}</p>
        )}
        <WrongFlags cells={explanationNow(store)?.wrong_flags} />
        {judgement && <p>{oddsInWords(judgement)}</p>}
        {isIncomplete && <p class="hint">{words.heatIncomplete}</p>}
      </div>
      <ChainNote walk={walk}>
        {choice && (
          <button type="button" class="button small" onClick={choice.toggle}>
            {choice.showsSafe ? words.whyMine : words.whatWasSafe}
          </button>
        )}
      </ChainNote>
    </div>
  );
}
