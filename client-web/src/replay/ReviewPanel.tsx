import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { chanceInWords } from "../board/odds";
import type { Review, Verdict } from "../generated/protocol";
import { t } from "../i18n";
import { explain, preciseTime } from "../ui/format";
import { Icon } from "../ui/Icon";
import { SeatBadge } from "../ui/SeatBadge";
import { oddsInWords, VerdictTag } from "./MoveNote";
import { hitsMine } from "./track";
import type { ViewingProps } from "./viewing";
import { replayWords } from "./words";

const COUNTED: Verdict[] = ["safe", "forced_guess", "needless_guess", "provable_mine", "unknown"];
const MOMENTS_AT_FIRST = 6;

type ReviewProps = ViewingProps & { review: Review };

export function ReviewPanel({ viewing }: ViewingProps): JSX.Element {
  const words = replayWords.value;
  const { seat, standings } = viewing.record;
  const [review, failure] = [viewing.review.value, viewing.reviewFailure.value];
  return (
    <section class="stack review">
      <h2>
        {words.review}
        {standings && seat !== null && <bdi> · {viewing.nameOf(seat)}</bdi>}
      </h2>
      {failure && (
        <p class="error" role="alert">
          {explain(failure)}{" "}
          <button type="button" class="button small" onClick={() => viewing.fetchReview()}>
            {t.value.common.retry}
          </button>
        </p>
      )}
      {!review && !failure && <p class="hint">{t.value.common.loading}</p>}
      {review && (
        <>
          <LossCard viewing={viewing} review={review} />
          <Counts review={review} />
          <Moments key={seat} viewing={viewing} review={review} />
          <Pauses viewing={viewing} review={review} />
        </>
      )}
    </section>
  );
}

function LossCard({ viewing, review: { loss } }: ReviewProps): JSX.Element | null {
  const judgement = loss && viewing.judgements.value.get(loss.step);
  if (!judgement) return null;
  const words = replayWords.value;
  return (
    <div class="loss">
      <div class="row spread">
        <h3>{words.lossTitle}</h3>
        <button type="button" class="button small" onClick={() => viewing.inspect(loss.step)}>
          {words.showLoss}
        </button>
      </div>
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

function Moments({ viewing, review }: ReviewProps): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  const words = replayWords.value;
  const { moves, players, seat } = viewing.record;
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
                <button type="button" onClick={() => viewing.inspect(step)}>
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

function Pauses({ viewing, review: { pauses } }: ReviewProps): JSX.Element | null {
  const words = replayWords.value;
  if (pauses.length === 0) return null;
  return (
    <div>
      <h3>{words.pauses}</h3>
      <ol class="jumps">
        {pauses.map(({ step, ms }) => (
          <li key={step}>
            <button type="button" onClick={() => viewing.inspect(step)}>
              <b>{preciseTime(ms)}</b> {words.before(step + 1)}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
