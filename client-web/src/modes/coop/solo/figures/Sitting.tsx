import type { JSX } from "preact";
import { clockTime, percent } from "../../../../base/format";
import { t } from "../../../../base/words";
import type { Settings } from "../../../../generated/protocol";
import { type Figure, Figures } from "../../../../ui/Figures";
import { boardKey, sitting, type Totals } from "../sitting";
import { figureWords } from "./words";

import "../../../../minesweeper/result/figures.css";

const duration = (ms: number): string => clockTime(Math.round(ms / 1000));

const seconds = (ms: number | undefined): string =>
  ms === undefined ? "–" : t.value.common.seconds((ms / 1000).toFixed(2));

/** The sitting's totals on this kind of board. One game needs none. */
export function Sitting({ settings }: { settings: Settings }): JSX.Element | null {
  const words = figureWords.value;
  const { byBoard } = sitting.value;
  const here = byBoard[boardKey(settings)];
  const all = (key: keyof Totals): number =>
    Object.values(byBoard).reduce((sum, totals) => sum + (totals[key] ?? 0), 0);
  if (!here || all("games") < 2) return null;
  const { games, wins, ms, wonMs, solvedBbbv, bestMs } = here;
  const figures: Figure[] = [
    [words.games, games],
    [words.wins, `${wins} · ${percent(wins, games)}`],
    [words.played, duration(ms)],
    [words.best, seconds(bestMs)],
    [words.mean, seconds(wins > 0 ? wonMs / wins : undefined)],
    [t.value.stats.speed, ms > 0 ? ((1000 * solvedBbbv) / ms).toFixed(2) : "–"],
  ];
  return (
    <section class="sitting">
      <h3>{words.sitting}</h3>
      <Figures class="in-threes" figures={figures} />
      {all("games") > games && (
        <p class="hint">{words.inAll(all("games"), all("wins"), duration(all("ms")))}</p>
      )}
    </section>
  );
}
