// What the coming move is, and what could be known about it.
import type { JSX } from "preact";
import { chanceInWords } from "../board/odds";
import type { Judgement, Reason, Verdict } from "../generated/protocol";
import { explainReason, placeInWords } from "../review/reason";
import { Icon } from "../ui/Icon";
import { SeatBadge } from "../ui/SeatBadge";
import { hitsMine } from "./track";
import type { Viewing, ViewingProps } from "./viewing";
import { replayWords } from "./words";

/** What explains the coming move, the main reason first. Nobody can read one during playback. */
export function reasonsNow(viewing: Viewing): Reason[] {
  const { playing, step } = viewing.playback;
  const verdict = viewing.judgements.value.get(step.value)?.verdict;
  const known = [viewing.review.value?.loss, viewing.outlook.value];
  const found = known.find((one) => one?.step === step.value);
  if (playing.value || !verdict || !found || viewing.sideBySide.value) return [];
  const { mine, safe } = found;
  const move = viewing.record.moves[step.value];
  const isOpened = move?.cells.some(([r, c]) => r === safe?.cell[0] && c === safe.cell[1]);
  if (verdict === "safe" && !isOpened) return [];
  return [mine, safe].filter((reason) => reason !== null);
}

export function oddsInWords({ verdict, risk, least_risk }: Judgement): string {
  const words = replayWords.value;
  const texts: Partial<Record<Verdict, string>> = {
    first_click: words.firstClick,
    forced_guess: words.forced(chanceInWords(risk ?? 0), chanceInWords(least_risk ?? 0)),
    needless_guess: words.needless(chanceInWords(risk ?? 0)),
    provable_mine: words.provable,
  };
  return texts[verdict] ?? "";
}

export function VerdictTag({ verdict }: { verdict: Verdict }): JSX.Element {
  return (
    <b class="verdict" data-verdict={verdict}>
      {replayWords.value.verdicts[verdict]}
    </b>
  );
}

export function MoveNote({ viewing }: ViewingProps): JSX.Element {
  const { record, playback } = viewing;
  const words = replayWords.value;
  const step = playback.step.value;
  const move = record.moves[step];
  const judgement = viewing.judgements.value.get(step);
  const isIncomplete = viewing.heat.value && viewing.outlook.value?.complete === false;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long explanation must scroll by keyboard
    <div class="move-note" tabIndex={0} aria-live={playback.playing.value ? "off" : "polite"}>
      {move ? (
        <p class="row wrap">
          <small>{words.moveOf(step + 1, record.moves.length)}</small>
          {record.players.length > 1 && <SeatBadge seat={move.by} />}
          <span>
            <bdi>{viewing.nameOf(move.by)}</bdi> {words.deeds[move.op](placeInWords(move))}
          </span>
          {judgement && <VerdictTag verdict={judgement.verdict} />}
          {hitsMine(move) && (
            <span class="error">
              <Icon name="blast" /> {words.hitsMine}
            </span>
          )}
        </p>
      ) : (
        <p>{words.theEnd}</p>
      )}
      {judgement && <p>{oddsInWords(judgement)}</p>}
      {reasonsNow(viewing).map((reason) => (
        <p key={reason.is_mine} class="reason" data-mine={reason.is_mine}>
          {explainReason(reason, playback.frame.value.cells)}
        </p>
      ))}
      {isIncomplete && <p class="hint">{words.heatIncomplete}</p>}
    </div>
  );
}
