import type { JSX } from "preact";
import type { PairsBest } from "../generated/protocol";
import { t } from "../i18n";
import { records } from "../i18n/records";
import { ReplayLink, Table } from "../records/parts";
import { pairsWords } from "./words";

/** A part of a profile, which those who never played Pairs don't have. */
export function PairsBests({ bests }: { bests: PairsBest[] }): JSX.Element | null {
  if (bests.length === 0) return null;
  const [words, { boards }, { settings }] = [pairsWords.value, records.value, t.value];
  return (
    <section class="stack">
      <h2>{words.bests}</h2>
      <Table headings={[settings.level, boards.time, words.fewestMoves, boards.rank]}>
        {bests.map(({ level, entry, fewest_moves }) => (
          <tr key={level}>
            <th scope="row">{settings.levels[level]}</th>
            <td>
              <ReplayLink game={entry.game} ms={entry.time_ms} />
            </td>
            <td>{fewest_moves}</td>
            <td>{entry.rank}</td>
          </tr>
        ))}
      </Table>
    </section>
  );
}
