import type { JSX } from "preact";
import { explain, percent } from "../../base/format";
import { t } from "../../base/words";
import { placeOf } from "../../board/turned";
import type { HuntJudgement, RecordedMove } from "../../generated/protocol";
import type { ReviewProps } from "../../minesweeper/replay/store";
import { reviewWords } from "../../minesweeper/replay/words";
import { Loading } from "../../ui/Loading";
import { SeatBadge } from "../../ui/SeatBadge";
import { huntWords } from "./words";

const TURNING_POINTS = 5;

function passedUpAMine({ chance, best_chance }: HuntJudgement): boolean {
  return best_chance === 1 && chance !== null && chance < 1;
}

function moveInWords(move: RecordedMove): string {
  return reviewWords.value.moveKinds[move.op](placeOf(t.value.board, move));
}

/** The coming move, its chance against the best that was there, and what it gave away. */
export function MoveNote({ store }: ReviewProps): JSX.Element {
  const { playback, record } = store;
  const words = huntWords.value;
  const move = record.moves[playback.step.value];
  const judged = store.review.value?.hunt?.find(({ step }) => step === playback.step.value);
  const { chance = null, best_chance: best = null, proved = 0, given_away = 0 } = judged ?? {};
  const facts = [
    chance !== null && words.chance(percent(chance, 1)),
    best !== null && (chance === best ? words.wasBest : words.best(percent(best, 1))),
    proved > 0 && words.gaveAway(proved, given_away),
  ];
  return (
    <div class="move-note" aria-live={playback.playing.value ? "off" : "polite"}>
      {move && (
        <div>
          <p>
            <SeatBadge seat={move.by} /> <bdi>{store.nameOf(move.by)}</bdi> {moveInWords(move)}
          </p>
          <p>{facts.filter(Boolean).join(" ")}</p>
        </div>
      )}
    </div>
  );
}

export function HuntReview({ store }: ReviewProps): JSX.Element {
  const { record } = store;
  const words = huntWords.value;
  const [judgements, failure] = [store.review.value?.hunt, store.reviewFailure.value];
  if (!judgements)
    return failure ? (
      <p class="empty" role="alert">
        {explain(failure)}
      </p>
    ) : (
      <Loading />
    );
  const worst = judgements
    .filter(({ given_away }) => given_away > 0)
    .sort((a, b) => b.given_away - a.given_away)
    .slice(0, TURNING_POINTS);
  return (
    <section class="stack hunt-review">
      <h2>{reviewWords.value.review}</h2>
      <table class="table">
        <thead>
          <tr>
            {words.columns.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {record.hunt?.hunters.map(({ seat }) => {
            const own = judgements.filter(({ step }) => record.moves[step]?.by === seat);
            return (
              <tr key={seat}>
                <th scope="row">
                  <bdi>{store.nameOf(seat)}</bdi>
                </th>
                <td>{own.reduce((sum, one) => sum + one.given_away, 0)}</td>
                <td>{own.filter(passedUpAMine).length}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {worst.length > 0 && <h3>{words.turningPoints}</h3>}
      {worst.map(({ step, given_away }) => (
        <button key={step} type="button" class="button small" onClick={() => store.inspect(step)}>
          <bdi>
            {words.turningPoint(step + 1, store.nameOf(record.moves[step]?.by ?? 0), given_away)}
          </bdi>
        </button>
      ))}
    </section>
  );
}
