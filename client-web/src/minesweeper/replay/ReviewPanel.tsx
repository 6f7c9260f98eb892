import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { explain, preciseTime } from "../../base/format";
import { t } from "../../base/words";
import { chanceInWords } from "../../board/odds";
import type { Review, Verdict } from "../../generated/protocol";
import { hitsMine } from "../../replay/frames";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/Loading";
import { SeatBadge } from "../../ui/SeatBadge";
import { oddsInWords, VerdictTag, WrongFlags } from "./MoveNote";
import type { ReviewProps } from "./store";
import { reviewWords } from "./words";

const COUNTED: Verdict[] = ["safe", "forced_guess", "needless_guess", "provable_mine", "unknown"];
const MOMENTS_AT_FIRST = 6;

type SectionProps = ReviewProps & { review: Review };

export function ReviewPanel({ store }: ReviewProps): JSX.Element {
  const words = reviewWords.value;
  const { seat } = store.record;
  const [review, failure] = [store.review.value, store.reviewFailure.value];
  return (
    <section class="stack">
      <h2>
        {words.review}
        {seat !== null && <bdi> · {store.nameOf(seat)}</bdi>}
      </h2>
      {failure && (
        <p class="error" role="alert">
          {explain(failure)}{" "}
          <button type="button" class="button small" onClick={() => store.fetchReview()}>
            {t.value.common.retry}
          </button>
        </p>
      )}
      {!review && !failure && <Loading />}
      {review && (
        <>
          <LossCard store={store} review={review} />
          <Counts review={review} />
          <Moments key={seat} store={store} review={review} />
          <Pauses store={store} review={review} />
        </>
      )}
    </section>
  );
}

function LossCard({ store, review: { loss } }: SectionProps): JSX.Element | null {
  const judgement = loss && store.judgements.value.get(loss.step);
  if (!judgement) return null;
  const words = reviewWords.value;
  return (
    <div class="loss">
      <div class="row spread">
        <h3>{words.lossTitle}</h3>
        <button type="button" class="button small" onClick={() => store.inspect(loss.step)}>
          {words.showLoss}
        </button>
      </div>
      <WrongFlags cells={loss.wrong_flags} />
      <p>{oddsInWords(judgement) || words.verdicts[judgement.verdict]}</p>
    </div>
  );
}

function Counts({ review }: { review: Review }): JSX.Element {
  const count = (verdict: Verdict): number =>
    review.judgements.filter((one) => one.verdict === verdict).length;
  return (
    <dl class="verdict-counts">
      {COUNTED.filter((verdict) => verdict !== "unknown" || count(verdict) > 0).map((verdict) => (
        <div key={verdict}>
          <dt>
            <VerdictTag verdict={verdict} />
          </dt>
          <dd>{count(verdict)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Moments({ store, review }: SectionProps): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  const words = reviewWords.value;
  const { moves, players, seat } = store.record;
  const isPlain = (verdict: Verdict): boolean => verdict === "safe" || verdict === "first_click";
  if (review.judgements.length === 0) return null;
  if (review.judgements.every((one) => isPlain(one.verdict))) return <p>{words.flawless}</p>;
  const moments = review.judgements.filter((one) => !isPlain(one.verdict) && one.risk !== null);
  return (
    <div>
      <h3>{words.moments}</h3>
      <ol class="jumps">
        {moments
          .slice(0, showsAll ? undefined : MOMENTS_AT_FIRST)
          .map(({ step, verdict, risk }) => {
            const move = moves[step];
            return (
              <li key={step}>
                <button type="button" onClick={() => store.inspect(step)}>
                  {move && seat === null && players.length > 1 && <SeatBadge seat={move.by} />}
                  <span class="grow">{words.move(step + 1)}</span>
                  {move && hitsMine(move) && <Icon name="blast" label={words.hitsMine} />}
                  <VerdictTag verdict={verdict} />
                  <span class="risk">{chanceInWords(risk ?? 0)}</span>
                </button>
              </li>
            );
          })}
      </ol>
      {!showsAll && moments.length > MOMENTS_AT_FIRST && (
        <button type="button" class="button small" onClick={() => setShowsAll(true)}>
          {words.showAll(moments.length)}
        </button>
      )}
    </div>
  );
}

function Pauses({ store, review: { pauses } }: SectionProps): JSX.Element | null {
  const words = reviewWords.value;
  if (pauses.length === 0) return null;
  return (
    <div>
      <h3>{words.pauses}</h3>
      <ol class="jumps">
        {pauses.map(({ step, ms }) => (
          <li key={step}>
            <button type="button" onClick={() => store.inspect(step)}>
              <b>{preciseTime(ms)}</b> {words.before(step + 1)}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
