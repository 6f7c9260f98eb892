import type { JSX } from "preact";
import { t } from "../../base/words";
import { shownLanguage } from "../../base/words/define";
import type { Evidence, GameId, PlayerId } from "../../generated/protocol";
import { FetchStatus } from "../../ui/FetchStatus";
import { type Figure, Figures } from "../../ui/Figures";
import { useFetch } from "../../ui/useFetch";
import { adminWords } from "./words";

/** Longer odds than one in this many say nothing more. */
const LONGEST_ODDS = 1e9;

export function GameEvidence({ game, player }: { game: GameId; player?: PlayerId }): JSX.Element {
  const evidence = useFetch<Evidence>(`admin/results/${game}/evidence?player=${player}`);
  const words = adminWords.value.evidence;
  return (
    <section class="admin-evidence">
      {evidence.value ? (
        <Findings {...evidence.value} />
      ) : evidence.failure?.code === "not_allowed" ? (
        <p class="hint">{words.secret}</p>
      ) : (
        <FetchStatus fetched={evidence} />
      )}
    </section>
  );
}

function Findings({ pace, guesses }: Evidence): JSX.Element {
  const words = adminWords.value.evidence;
  const figures: Figure[] = [
    [words.moves, pace.moves],
    [words.busiestSecond, pace.busiest_second],
    [words.usualGap, pace.usual_gap_ms === null ? "–" : `${pace.usual_gap_ms} ms`],
  ];
  if (guesses) {
    figures.push(
      [t.value.stats.speed, pace.bbbv_per_s?.toFixed(2) ?? "–"],
      [words.needless, guesses.needless],
      [words.forced, guesses.forced],
      [words.hits, words.ofExpected(guesses.hits, guesses.expected_hits.toFixed(1))],
      [words.luck, odds(guesses.luck)],
    );
  }
  return (
    <>
      <Figures class="" figures={figures} />
      <p class="hint">
        {words.paceHint} {guesses && words.luckHint}{" "}
        {guesses && guesses.unjudged > 0 && words.unjudged(guesses.unjudged)}
      </p>
    </>
  );
}

function odds(chance: number): string {
  const words = adminWords.value.evidence;
  if (chance >= 0.1) return `${Math.round(chance * 100)}%`;
  if (chance < 1 / LONGEST_ODDS) return words.beyondOdds;
  return words.oneIn(
    (1 / chance).toLocaleString(shownLanguage.value, { maximumSignificantDigits: 2 }),
  );
}
