// A challenger's finished game beside the ghost's.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { percent, preciseTime } from "../../base/format";
import { t } from "../../base/words";
import type { GameId, GameRecord } from "../../generated/protocol";
import { efficiencyOf, speedOf } from "../../minesweeper/StatsList";
import { frameAt } from "../../replay/frames";
import { type Fetched, useFetch } from "../../ui/useFetch";
import { challengeWords } from "./words";

export type Rivals = [own: GameRecord, ghost: GameRecord];

export function useRivals(game: GameId): Fetched<Rivals> {
  const own = useFetch<GameRecord>(`games/${game}`);
  const ghost = useFetch<GameRecord>(`games/${game}/ghost`);
  const value = useMemo<Rivals | undefined>(
    () => own.value && ghost.value && [own.value, ghost.value],
    [own.value, ghost.value],
  );
  const refetch = (): void => {
    own.refetch();
    ghost.refetch();
  };
  return { value, failure: own.failure ?? ghost.failure, refetch };
}

function openedShare(record: GameRecord): string {
  const { rows, cols, mines, moves } = record;
  return percent(frameAt(record, moves.length, false).opened, rows * cols - mines);
}

/** Until the games have come it has all its rows, so that they move no button. */
export function Comparison(props: { rivals?: Rivals; ownName: string }): JSX.Element {
  const { rivals, ownName } = props;
  const [words, { stats }] = [challengeWords.value, t.value];
  const rows: [string, (record: GameRecord) => string | number | null][] = [
    [words.time, ({ ms }) => preciseTime(ms)],
    [words.opened, openedShare],
    [stats.speed, (record) => record.stats && speedOf(record.stats)],
    [stats.clicks, (record) => record.stats?.clicks ?? null],
    [stats.efficiency, (record) => record.stats && efficiencyOf(record.stats)],
  ];
  return (
    <table class="table comparison">
      <thead>
        <tr>
          <td />
          <th scope="col">
            <bdi>{ownName}</bdi>
          </th>
          <th scope="col">{words.ghostLabel}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, figureOf]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {[0, 1].map((side) => (
              <td key={side}>{(rivals?.[side] && figureOf(rivals[side])) ?? "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
