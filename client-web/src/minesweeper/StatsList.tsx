import type { JSX } from "preact";
import { t } from "../base/words";
import type { Stats } from "../generated/protocol";
import { type FigureKey, glossaryEntry } from "./result/glossary";
import { resultWords } from "./result/words";

import "./result/figures.css";

const ratio = (value: number | null): string => value?.toFixed(2) ?? "–";

const share = (value: number | null): string =>
  typeof value === "number" ? `${Math.round(value * 100)}%` : "–";

export const speedOf = ({ bbbv_per_s }: Stats): string => ratio(bbbv_per_s);

export const efficiencyOf = ({ efficiency }: Stats): string => share(efficiency);

const BRIEF: FigureKey[] = [
  "bbbv",
  "speed",
  "clicks",
  "efficiency",
  "openings",
  "islands",
  "zini",
  "difficulty",
];

/** In the order in which they are all shown, three to a row. */
function valuesOf(stats: Stats): Record<FigureKey, string | number | undefined> {
  const { bbbv, solved_bbbv, estimated_ms: ms, difficulty } = stats;
  return {
    bbbv: solved_bbbv === bbbv ? bbbv : `${solved_bbbv}/${bbbv}`,
    speed: speedOf(stats),
    estimate: typeof ms === "number" ? t.value.common.seconds((ms / 1000).toFixed(1)) : "–",
    ioe: ratio(stats.efficiency),
    correctness: share(stats.correctness),
    throughput: ratio(stats.throughput),
    reveals: stats.reveals,
    marks: stats.marks,
    chords: stats.chords,
    clicks: stats.clicks,
    efficiency: efficiencyOf(stats),
    zini: stats.zini,
    openings: stats.openings,
    islands: stats.islands,
    difficulty: difficulty && t.value.settings.difficulties[difficulty],
  };
}

/** The figures that speed players compare. Where space is short, `isBrief` keeps the main ones. */
export function StatsList(props: { stats: Stats; isBrief?: boolean }): JSX.Element {
  const { stats, isBrief = false } = props;
  const values = valuesOf(stats);
  const figures = (isBrief ? BRIEF : (Object.keys(values) as FigureKey[]))
    .map((key) => ({ ...glossaryEntry(key), value: values[key] }))
    .filter(({ value }) => value !== undefined);
  return (
    <>
      <dl class={isBrief ? "stats" : "stats in-threes"}>
        {figures.map(({ name, meaning, value }) => (
          <div key={name} title={meaning}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {!isBrief && (
        <details class="meanings">
          <summary>{resultWords.value.explain}</summary>
          {figures.map(({ name, meaning }) => (
            <p key={name}>
              <b>{name}</b> {meaning}
            </p>
          ))}
        </details>
      )}
    </>
  );
}
