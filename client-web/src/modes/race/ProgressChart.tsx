import type { JSX } from "preact";
import { t } from "../../base/words";
import { seatStyle } from "../../board/seats";
import type { Standing } from "../../generated/protocol";
import { sideColour, teamStyle } from "../../room/lazy/teams/SideBadge";
import { isTeam, type Side } from "../../room/lazy/teams/sides";
import { raceWords } from "./words";

const PLOT = { left: 38, right: 340, top: 14, bottom: 160 };
/** Beyond this many, lines are drawn faintly and unlabelled, the viewer's aside. */
const LABELLED = 8;

interface ChartProps {
  sides: Side<Standing>[];
  ms: number;
  safeCells: number;
  own?: Side<Standing>;
}

/** Everyone's progress over the race. */
export function ProgressChart({ sides, ms, safeCells, own }: ChartProps): JSX.Element {
  const x = (part: number): number => PLOT.left + part * (PLOT.right - PLOT.left);
  const y = (part: number): number => PLOT.bottom - part * (PLOT.bottom - PLOT.top);
  const lines = sides.map((one, rank) => {
    // A line stops where its racer did, so that its label stands apart from the others.
    const end = Math.max(0, Math.min(1, one.ms / ms));
    const samples = one.chart
      .map((opened, step) => [step / Math.max(1, one.chart.length - 1), opened] as const)
      .filter(([part]) => part < end);
    const points = [...samples, [end, one.opened] as const].map(([part, opened]) => [
      x(part),
      y(opened / safeCells),
    ]);
    return { side: one, points, labelled: rank < LABELLED || one === own };
  });
  const title = raceWords.value.chart;
  return (
    <figure class="card stack chart">
      <h3>{title}</h3>
      <svg viewBox="0 0 356 180" role="img" aria-label={title}>
        {[0, 0.5, 1].map((part) => (
          <g key={part} class="axis">
            <path d={`M${PLOT.left} ${y(part)}H${PLOT.right}`} />
            <text x={PLOT.left - 6} y={y(part) + 3} text-anchor="end">
              {part * 100}%
            </text>
            <text x={x(part)} y={PLOT.bottom + 17} text-anchor={part === 1 ? "end" : "middle"}>
              {t.value.common.seconds(((ms * part) / 1000).toFixed(ms < 10_000 ? 1 : 0))}
            </text>
          </g>
        ))}
        {lines.reverse().map(({ side, points, labelled }) => (
          <g key={side.seat} class={labelled ? "line" : "line faint"} style={sideColour(side)}>
            <polyline points={points.join(" ")} />
            {labelled && (
              <g transform={`translate(${points.at(-1)})`}>
                <circle r="7.5" />
                {isTeam(side) ? (
                  <path d={teamStyle(side.team).shape} transform="scale(0.5) translate(-12 -12)" />
                ) : (
                  <text y="3.3">{seatStyle(side.seat).label}</text>
                )}
              </g>
            )}
          </g>
        ))}
      </svg>
    </figure>
  );
}
