// The arithmetic of a trend chart.

/** How many games an average takes, so that its line is smooth and still has most of the chart. */
export function windowFor(games: number): number {
  return games >= 500 ? 100 : games >= 60 ? 20 : 5;
}

/**
 * The average of each `window` values in a row, first at index `window - 1`. It leaves out the
 * highest and lowest twentieth, so that one game with a tea break in it doesn't bend the line.
 */
export function rollingAverages(values: number[], window: number): number[] {
  const trimmed = Math.ceil(window / 20);
  return values.slice(window - 1).map((_, first) => {
    const sorted = values.slice(first, first + window).sort((a, b) => a - b);
    const kept = sorted.slice(trimmed, -trimmed);
    return kept.reduce((sum, value) => sum + value) / kept.length;
  });
}

export function bestsSoFar(values: number[], best: (a: number, b: number) => number): number[] {
  const bests: number[] = [];
  for (const value of values) bests.push(best(bests.at(-1) ?? value, value));
  return bests;
}

/** Round marks, lowest first, that span the values. Those far above the rest may lie beyond. */
export function axisFor(values: number[]): number[] {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (share: number): number => sorted[Math.round(share * (sorted.length - 1))] ?? 0;
  const [low, high] = [at(0), Math.min(at(1), Math.max(at(0.75) * 2, at(0.5) * 3))];
  const least = Math.max((high - low) / 4, high / 20, 0.01);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const first = Math.floor(low / step);
  const marks = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length: marks }, (_, nth) => Number(((first + nth) * step).toPrecision(12)));
}
