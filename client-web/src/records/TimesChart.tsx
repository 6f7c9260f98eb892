import type { JSX } from "preact";
import type { GamePage, Level, PlayedGame, PlayerId } from "../generated/protocol";
import { t } from "../i18n";
import { records } from "../i18n/records";
import { preciseTime } from "../ui/format";
import { formatDate, LevelTabs, Pending, Tabs, useChoice } from "./parts";
import { useRead } from "./reading";

/** A player's latest wins of one kind, with their best so far as a line. */
export function TimesChart({ id }: { id: PlayerId }): JSX.Element {
  const words = records.value.profile;
  const [level, setLevel] = useChoice<Level>("chart-level", "beginner");
  const [mode, setMode] = useChoice<"coop" | "daily">("chart-mode", "coop");
  const page = useRead<GamePage>(
    `players/${id}/games?result=won&limit=100&mode=${mode}&level=${level}`,
  );
  const wins = page.value?.games.filter(({ players }) => players === 1).reverse();
  const modes = { coop: words.solo, daily: t.value.settings.modes.daily };
  return (
    <section class="stack">
      <h2>{words.chart}</h2>
      <div class="row wrap">
        <LevelTabs value={level} onChange={setLevel} />
        <Tabs label={words.chartKind} titles={modes} value={mode} onChange={setMode} />
      </div>
      {wins && (wins.length > 0 ? <Plot wins={wins} /> : <p class="empty">{words.noChart}</p>)}
      <Pending reading={page} />
    </section>
  );
}

/** Everything is placed in percentages, so that text keeps its size at any width. */
function Plot({ wins }: { wins: PlayedGame[] }): JSX.Element {
  const times = wins.map(({ time_ms }) => time_ms);
  const topMs = Math.max(1, Math.ceil(Math.max(...times) / 2_000)) * 2_000;
  const x = (nth: number): string => `${((nth + 0.5) / wins.length) * 100}%`;
  const y = (ms: number): string => `${100 - (ms / topMs) * 100}%`;
  const bestBy = (nth: number): number => Math.min(...times.slice(0, nth + 1));
  const day = (game?: PlayedGame): string =>
    game ? formatDate(game.ended_at_ms, { dateStyle: "medium" }) : "";
  const caption = records.value.profile.chartOf(wins.length, preciseTime(Math.min(...times)));
  return (
    <figure class="card times-chart">
      <figcaption class="row spread wrap hint">
        {caption} {wins.length > 1 && <span class="legend">{records.value.profile.bestSoFar}</span>}
      </figcaption>
      <svg role="img" aria-label={caption}>
        {[0, topMs / 2, topMs].map((ms) => (
          <g key={ms}>
            <line x2="100%" y1={y(ms)} y2={y(ms)} />
            <text x="-8" y={y(ms)} dy="4" text-anchor="end">
              {t.value.common.seconds(String(ms / 1000))}
            </text>
          </g>
        ))}
        {wins.map((game, nth) => (
          <g key={game.game} class="win">
            {nth > 0 && (
              <>
                <line x1={x(nth - 1)} x2={x(nth)} y1={y(bestBy(nth - 1))} y2={y(bestBy(nth - 1))} />
                <line x1={x(nth)} x2={x(nth)} y1={y(bestBy(nth - 1))} y2={y(bestBy(nth))} />
              </>
            )}
            <circle cx={x(nth)} cy={y(game.time_ms)} r="3.5">
              <title>{`${preciseTime(game.time_ms)} · ${day(game)}`}</title>
            </circle>
          </g>
        ))}
        <text y="100%" dy="18">
          {day(wins[0])}
        </text>
        <text x="100%" y="100%" dy="18" text-anchor="end">
          {day(wins.at(-1)) !== day(wins[0]) && day(wins.at(-1))}
        </text>
      </svg>
    </figure>
  );
}
