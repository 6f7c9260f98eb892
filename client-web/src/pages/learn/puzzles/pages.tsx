import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { requestAsPlayer } from "../../../base/identity";
import { query, replaceQuery } from "../../../base/router";
import { t } from "../../../base/words";
import type { Pattern, Puzzle } from "../../../generated/protocol";
import { chainWords } from "../../../minesweeper/chain/words";
import { FetchStatus } from "../../../ui/FetchStatus";
import { Notice } from "../../../ui/Notice";
import { Exercise } from "../Exercise";
import { nextMistake, readLearning } from "../progress";
import { useCall } from "../useCall";
import { learnWords } from "../words";
import { PuzzleView } from "./PuzzleView";

export function PuzzlesPage(): JSX.Element {
  const words = learnWords.value.puzzles;
  const names = chainWords.value.patterns;
  const patterns = Object.keys(names) as Pattern[];
  const asked = new URLSearchParams(query.value).get("pattern");
  const pattern = patterns.find((one) => one === asked);
  const [rating, setRating] = useState<number>();
  const puzzle = useCall(async () => {
    const given = await requestAsPlayer<Puzzle>("puzzles", { body: { pattern } });
    setRating((await readLearning())?.rating);
    return given;
  }, pattern);
  return (
    <Exercise title={words.title}>
      <div class="exercise-tools row spread">
        <select
          aria-label={words.pattern}
          value={pattern ?? ""}
          onChange={({ currentTarget: { value } }) =>
            replaceQuery(new URLSearchParams(value ? { pattern: value } : {}))
          }
        >
          <option value="">{words.anyPattern}</option>
          {patterns.map((one) => (
            <option key={one} value={one}>
              {names[one]}
            </option>
          ))}
        </select>
        {rating !== undefined && <b>{words.ownRating(rating)}</b>}
      </div>
      {puzzle.value ? (
        <PuzzleView
          puzzle={puzzle.value}
          onRated={(change) => setRating((before = 0) => before + change)}
          onNext={puzzle.refetch}
        />
      ) : (
        <FetchStatus fetched={puzzle} />
      )}
    </Exercise>
  );
}

export function MistakesPage(): JSX.Element {
  const { mistakes: words, puzzles } = learnWords.value;
  const next = useCall(nextMistake);
  const { puzzle, unsolved = 0 } = next.value ?? {};
  return (
    <Exercise title={words.title}>
      {puzzle ? (
        <PuzzleView puzzle={puzzle} note={words.left(unsolved)} onNext={next.refetch} />
      ) : next.value ? (
        <Notice mood="calm" title={words.none} text={unsolved > 0 ? words.withheld : words.howTo}>
          <a class="button primary" href="./">
            {t.value.common.play}
          </a>
          <a class="button" href="learn/puzzles">
            {puzzles.title}
          </a>
        </Notice>
      ) : (
        <FetchStatus fetched={next} />
      )}
    </Exercise>
  );
}
