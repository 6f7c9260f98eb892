import type { JSX } from "preact";
import { t } from "../../base/words";
import type { Profile } from "../../generated/protocol";
import { BestTimes } from "../../records/BestTimes";
import type { RecordParts } from "../../records/mode";
import type { TimesColumn } from "../../records/rankings";
import { ReplayTime, Table } from "../../records/Table";
import { recordWords } from "../../records/words";
import { pairsWords } from "./words";

export const pairsRecords: RecordParts = {
  leaderboards() {
    const { leaderboard, moves } = pairsWords.value;
    const column: TimesColumn = { heading: moves, figure: (entry) => entry.moves };
    return [{ id: "pairs", ...leaderboard, content: <BestTimes id="pairs" column={column} /> }];
  },
  Section: PairsBests,
};

/** It is left out for a player who has never finished Pairs alone. */
function PairsBests({ profile: { pairs_bests: bests } }: { profile: Profile }): JSX.Element | null {
  if (bests.length === 0) return null;
  const [words, boards, { settings }] = [pairsWords.value, recordWords.value, t.value];
  return (
    <section class="stack">
      <h2>{words.bests}</h2>
      <Table headings={[settings.level, boards.time, words.fewestMoves, boards.rank]}>
        {bests.map(({ level, entry, fewest_moves }) => (
          <tr key={level}>
            <th scope="row">{settings.levels[level]}</th>
            <td>
              <ReplayTime game={entry.game} ms={entry.time_ms} />
            </td>
            <td>{fewest_moves}</td>
            <td>{entry.rank}</td>
          </tr>
        ))}
      </Table>
    </section>
  );
}
