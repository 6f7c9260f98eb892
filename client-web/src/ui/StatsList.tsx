import type { JSX } from "preact";
import type { Stats } from "../generated/protocol";
import { t } from "../i18n";

export const speedOf = ({ bbbv_per_s }: Stats): string => bbbv_per_s?.toFixed(2) ?? "–";

export const efficiencyOf = ({ efficiency }: Stats): string =>
  efficiency === null ? "–" : `${Math.round(efficiency * 100)}%`;

/** The figures that speed players compare. */
export function StatsList({ stats }: { stats: Stats }): JSX.Element {
  const { bbbv, solved_bbbv, clicks, openings, islands, zini } = stats;
  const figures = [
    ["bbbv", solved_bbbv === bbbv ? bbbv : `${solved_bbbv}/${bbbv}`],
    ["speed", speedOf(stats)],
    ["clicks", clicks],
    ["efficiency", efficiencyOf(stats)],
    ["openings", openings],
    ["islands", islands],
    ["zini", zini],
  ] as const;
  return (
    <dl class="stats">
      {figures.map(([key, value]) => (
        <div key={key} title={t.value.stats[key].meaning}>
          <dt>{t.value.stats[key].name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
