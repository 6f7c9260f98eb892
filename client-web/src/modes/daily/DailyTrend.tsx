import type { JSX } from "preact";
import { t } from "../../base/words";
import type { GamePage, Level } from "../../generated/protocol";
import type { SectionProps } from "../../records/mode";
import { Tabs, useStoredChoice } from "../../records/tabs";
import { TrendChart } from "../../records/trend/TrendChart";
import { FetchStatus } from "../../ui/FetchStatus";
import { useFetch } from "../../ui/useFetch";
import { dailyWords } from "./words";

/** A profile's chart of the latest cleared dailies, at first of the level that is cleared most. */
export function DailyTrend({ profile }: SectionProps): JSX.Element | null {
  const { level: label, levels } = t.value.settings;
  const [chosen, choose] = useStoredChoice<string>(`daily-trend-${profile.id}`, "");
  const clears = (level: Level): number =>
    profile.dailies.filter((day) => day.levels.includes(level)).length;
  const played = (Object.keys(levels) as Level[]).filter((level) => clears(level) > 0);
  const [usual] = [...played].sort((a, b) => clears(b) - clears(a));
  const level = played.find((one) => one === chosen) ?? usual;
  if (!level) return null;
  const titles = Object.fromEntries(played.map((one) => [one, levels[one]]));
  return (
    <section class="stack">
      <div class="row spread wrap">
        <h2>{dailyWords.value.trend}</h2>
        {played.length > 1 ? (
          <Tabs<string> label={label} titles={titles} value={level} onChange={choose} />
        ) : (
          <span class="muted">{levels[level]}</span>
        )}
      </div>
      <Chart path={`players/${profile.id}/games?mode=daily&result=won&level=${level}&limit=100`} />
    </section>
  );
}

function Chart({ path }: { path: string }): JSX.Element | null {
  const page = useFetch<GamePage>(path);
  if (!page.value) return <FetchStatus fetched={page} />;
  const wins = page.value.games.map(({ date, time_ms }) => ({ date, value: time_ms / 1000 }));
  return wins.length > 0 ? <TrendChart by="time" wins={wins.reverse()} /> : null;
}
