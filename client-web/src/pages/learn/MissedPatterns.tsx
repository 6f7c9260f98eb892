import type { JSX } from "preact";
import type { Learning, PatternTally } from "../../generated/protocol";
import { chainWords } from "../../minesweeper/chain/words";
import { FetchStatus } from "../../ui/FetchStatus";
import { nextMistake, readLearning } from "./progress";
import { useCall } from "./useCall";
import { learnWords } from "./words";

const misses = ({ failed, missed_in_games }: PatternTally): number => failed + missed_in_games;

/** If the search fails, what earlier ones found is still worth showing. */
const searchAndRead = (): Promise<Learning | null> =>
  nextMistake().then(readLearning, readLearning);

/** For a player's own profile: the patterns that they have met, the most missed first. */
export function MissedPatterns(): JSX.Element | null {
  const { profile: words, puzzles, mistakes } = learnWords.value;
  const learning = useCall(searchAndRead);
  if (learning.failure) return <FetchStatus fetched={learning} />;
  if (!learning.value?.patterns.length) return null;
  const { patterns, rating } = learning.value;
  const unsolved = learning.value.mistakes.filter(({ is_solved }) => !is_solved).length;
  return (
    <section class="stack">
      <h2>{words.title}</h2>
      <p class="hint">{words.about}</p>
      <table class="card table">
        <thead>
          <tr>
            {words.columns.map((text) => (
              <th key={text}>{text}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...patterns]
            .sort((a, b) => misses(b) - misses(a))
            .map(({ pattern, solved, failed, missed_in_games }) => (
              <tr key={pattern}>
                <th scope="row">
                  <a href={`learn/puzzles?pattern=${pattern}`}>
                    {chainWords.value.patterns[pattern]}
                  </a>
                </th>
                <td>{missed_in_games}</td>
                <td>{solved + failed > 0 ? words.solvedOf(solved, solved + failed) : "–"}</td>
              </tr>
            ))}
        </tbody>
      </table>
      <p class="row spread wrap">
        {unsolved > 0 && (
          <a class="button" href="learn/mistakes">
            {mistakes.counted(unsolved)}
          </a>
        )}
        <span>{puzzles.ownRating(rating)}</span>
      </p>
    </section>
  );
}
