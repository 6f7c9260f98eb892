import type { JSX } from "preact";
import { t } from "../../base/words";
import type { Histogram as Bars, Level } from "../../generated/protocol";
import { useFetch } from "../../ui/useFetch";
import { dailyWords } from "./words";
import "./daily.css";

interface HistogramProps {
  date: string;
  level: Level;
  /** The viewer's time, whose bar is marked. */
  ownMs?: number;
}

export function Histogram({ date, level, ownMs }: HistogramProps): JSX.Element | null {
  const bars = useFetch<Bars>(`daily/${date}/histogram?level=${level}`).value;
  if (!bars?.counts.length) return null;
  const { from_ms, step_ms, counts } = bars;
  const words = dailyWords.value;
  const last = counts.length - 1;
  const own = ownMs === undefined ? -1 : Math.min(last, Math.floor((ownMs - from_ms) / step_ms));
  const edge = (nth: number): string =>
    t.value.common.seconds(String((from_ms + nth * step_ms) / 1000));
  const range = (nth: number): string =>
    nth === last ? `≥ ${edge(nth)}` : `${edge(nth)} – ${edge(nth + 1)}`;
  const spoken = counts.flatMap((count, nth) =>
    count > 0 ? [`${range(nth)}: ${count}${nth === own ? ` (${words.you})` : ""}`] : [],
  );
  return (
    <figure class="histogram" style={{ "--bars": counts.length }}>
      <div class="bars" role="img" aria-label={words.histogramOf(spoken.join(", "))}>
        {counts.map((count, nth) => (
          <i
            key={range(nth)}
            title={`${range(nth)}: ${count}`}
            data-own={nth === own ? words.you : undefined}
            style={{ height: `${(100 * count) / Math.max(...counts)}%` }}
          />
        ))}
      </div>
      <figcaption class="row spread hint">
        <span>{edge(0)}</span>
        {words.histogram}
        <span>{last > 0 && range(last)}</span>
      </figcaption>
    </figure>
  );
}
