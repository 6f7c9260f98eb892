import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../../base/announce";
import { preciseTime } from "../../base/format";
import { t } from "../../base/words";
import type { Challenge, Summary } from "../../generated/protocol";
import { ChallengeButton } from "../../minesweeper/challenge/ChallengeButton";
import type { GameProps } from "../../room/mode";
import { isHost } from "../../session/state";
import { FetchStatus } from "../../ui/FetchStatus";
import { Icon } from "../../ui/Icon";
import { Comparison, useRivals } from "./Comparison";
import { describeVerdict } from "./describe";
import { challengeWords } from "./words";

type ResultProps = GameProps & { summary: Summary; challenge: Challenge };

/** Who won, the two games' figures, and what can come next. */
export function ChallengeResult({ store, game, summary, challenge }: ResultProps): JSX.Element {
  const words = challengeWords.value;
  const rivals = useRivals(game.id);
  const verdict = describeVerdict(summary, challenge);
  useEffect(() => announce(verdict), [game.id]);
  const isOwn = isHost(store.state);
  return (
    <section class="result" data-result={summary.result}>
      <div class="row spread">
        <h2>{t.value.room.results[summary.result]}</h2>
        <b class="time">{preciseTime(summary.ms)}</b>
      </div>
      <p>{verdict}</p>
      <div class="result-actions">
        <a class="button primary" href={`versus/${game.id}`}>
          <Icon name="play" />
          {words.watchBoth}
        </a>
        {isOwn && (
          <button type="button" class="button" onClick={() => store.send({ op: "start" })}>
            {t.value.common.retry}
          </button>
        )}
      </div>
      <Comparison rivals={rivals.value} ownName={isOwn ? words.you : words.challenger} />
      {rivals.failure && <FetchStatus fetched={rivals} />}
      {isOwn && summary.result !== "aborted" && <ChallengeButton game={game.id} />}
    </section>
  );
}
