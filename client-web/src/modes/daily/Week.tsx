import type { JSX } from "preact";
import { formatDate } from "../../base/format";
import type { ClearedDay, Streak } from "../../generated/protocol";
import { Icon } from "../../ui/Icon";
import { dayOf, monthOf } from "./dates";
import { StreakBadge } from "./StreakBadge";
import { dailyWords } from "./words";

interface WeekProps {
  today: string;
  cleared: ClearedDay[];
  streak: Streak | null;
}

/** The streak, beside the last seven days. */
export function Week({ today, cleared, streak }: WeekProps): JSX.Element {
  const words = dailyWords.value;
  const day = (_: unknown, nth: number): JSX.Element => {
    const date = dayOf(monthOf(today), Number(today.slice(8)) - 6 + nth);
    const levels = cleared.find((one) => one.date === date)?.levels.length ?? 0;
    return (
      <li key={date} data-cleared={levels > 0} aria-current={date === today ? "date" : undefined}>
        <small aria-hidden="true">{formatDate(date, { weekday: "narrow" })}</small>
        <span>{levels > 0 && <Icon name="flame" />}</span>
        <span class="visually-hidden">
          {formatDate(date, { weekday: "long" })}, {words.levelsCleared(levels)}
        </span>
      </li>
    );
  };
  const isDoneToday = cleared.some(({ date }) => date === today);
  return (
    <div class="card row wrap spread week">
      <div>
        {streak?.current ? <StreakBadge streak={streak} /> : <b>{words.noStreak}</b>}
        <p class="hint">
          {!streak?.current
            ? words.beginStreak
            : isDoneToday
              ? words.longest(streak.longest)
              : words.keepStreak}
        </p>
      </div>
      <ol aria-label={words.lastWeek}>{Array.from({ length: 7 }, day)}</ol>
    </div>
  );
}
