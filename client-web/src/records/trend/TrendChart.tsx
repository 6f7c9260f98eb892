import type { JSX } from "preact";
import { formatDate, preciseTime } from "../../base/format";
import { t } from "../../base/words";
import { rankedFigure } from "../figure";
import { recordWords } from "../words";
import { axisFor, bestsSoFar, rollingAverages, windowFor } from "./series";
import { trendWords } from "./words";
import "./trend.css";

interface TrendChartProps {
  by: "time" | "bbbv_per_s";
  /** Oldest first, and at least one. Times are in seconds. */
  wins: { date: string; value: number }[];
}

/** A dot for each win, with a rolling average and the best so far as lines. */
export function TrendChart({ by, wins }: TrendChartProps): JSX.Element {
  const words = trendWords.value;
  const isTime = by === "time";
  const show = (value: number): string =>
    isTime ? preciseTime(value * 1000) : rankedFigure(by, value);
  const values = wins.map(({ value }) => value);
  const window = windowFor(values.length);
  const averages = rollingAverages(values, window);
  const bests = bestsSoFar(values, isTime ? Math.min : Math.max);
  const marks = axisFor(values);
  const [low = 0, high = 1] = [marks[0], marks.at(-1)];

  // Everything is placed in percentages, so that text and dots keep their size at any width.
  const x = (nth: number): number => ((nth + 0.5) / values.length) * 100;
  const y = (value: number): number => Math.max(0, ((high - value) / (high - low)) * 100);
  const averageLine = averages.map((value, nth) => `${x(nth + window - 1)},${y(value)}`);
  const bestLine = bests.map((value, nth) => `H${x(nth)}V${y(value)}`);
  const days = new Map<string | undefined, string>();
  for (const date of new Set(wins.map((win) => win.date))) {
    days.set(date, formatDate(date, { dateStyle: "medium" }));
  }
  const [first, last] = [days.get(wins[0]?.date), days.get(wins.at(-1)?.date)];
  const [title, best, average] = [
    recordWords.value.rankings[by],
    bests.at(-1) ?? 0,
    averages.at(-1),
  ];
  return (
    <figure class="card trend" data-dense={values.length > 200}>
      <figcaption>
        <b>{title}</b>
        {average !== undefined && (
          <small class="average">{words.average(window, show(average))}</small>
        )}
        <small class="best">{words.best(show(best))}</small>
      </figcaption>
      <svg role="img" aria-label={words.chartOf(title, values.length)}>
        {marks.map((mark) => (
          <g key={mark}>
            <line x2="100%" y1={`${y(mark)}%`} y2={`${y(mark)}%`} />
            <text x="-8" y={`${y(mark)}%`} dy="4" text-anchor="end">
              {isTime ? t.value.common.seconds(String(mark)) : mark}
            </text>
          </g>
        ))}
        {wins.map(({ date, value }, nth) => (
          <circle key={nth} cx={`${x(nth)}%`} cy={`${y(value)}%`} r={values.length > 200 ? 1.5 : 3}>
            <title>{`${show(value)} · ${days.get(date)}`}</title>
          </circle>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="best" d={`M${x(0)},${y(bests[0] ?? 0)}${bestLine.join("")}`} />
          <polyline class="average" points={averageLine.join(" ")} />
        </svg>
      </svg>
      <p class="row spread wrap hint">
        <span>{first}</span>
        {last !== first && <span>{last}</span>}
      </p>
    </figure>
  );
}
