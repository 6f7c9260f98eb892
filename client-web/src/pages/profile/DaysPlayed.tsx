import type { JSX } from "preact";
import { formatDate } from "../../base/format";
import type { Habits } from "../../generated/protocol";
import { profileWords } from "./words";

const DAY_MS = 86_400_000;
const WEEKS = 53;
const SHADES = 4;

/** The last year as a calendar: a column a week, and darker for more games. */
export function DaysPlayed({ habits }: { habits: Habits }): JSX.Element {
  const words = profileWords.value;
  const today = Date.parse(habits.today);
  const length = (WEEKS - 1) * 7 + ((new Date(today).getUTCDay() + 6) % 7) + 1;
  const played = new Map(habits.days.map(({ date, games }) => [date, games]));
  const days = Array.from({ length }, (_, nth) => {
    const date = new Date(today - (length - 1 - nth) * DAY_MS).toISOString().slice(0, 10);
    return { date, games: played.get(date) ?? 0, week: Math.floor(nth / 7), weekday: nth % 7 };
  });
  const most = Math.max(1, ...days.map(({ games }) => games));
  const summary = words.days(days.filter(({ games }) => games > 0).length, habits.days_played);
  const quarters = days.filter(({ date, week }) => /-(01|04|07|10)-01$/.test(date) && week < 48);
  return (
    <section class="stack">
      <div class="row spread wrap">
        <h2>{words.daysPlayed}</h2>
        <span class="hint">{summary}</span>
      </div>
      <div class="card days-played">
        <svg viewBox={`0 0 ${WEEKS} 7`} role="img" aria-label={summary}>
          {days.map(({ date, games, week, weekday }) => (
            <rect
              key={date}
              x={week}
              y={weekday}
              width="0.82"
              height="0.82"
              rx="0.18"
              // The square root keeps quiet days visible beside a very busy one.
              data-shade={Math.ceil(Math.sqrt(games / most) * SHADES)}
            >
              {games > 0 && (
                <title>{words.gamesOn(games, formatDate(date, { dateStyle: "medium" }))}</title>
              )}
            </rect>
          ))}
        </svg>
        <div class="months" aria-hidden="true">
          {quarters.map(({ date, week }) => (
            <small
              key={date}
              style={{ gridColumn: `${week + 1} / ${Math.min(week + 12, WEEKS) + 1}` }}
            >
              {formatDate(date, { month: "short" })}
            </small>
          ))}
        </div>
      </div>
    </section>
  );
}
