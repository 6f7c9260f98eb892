import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatDate } from "../../base/format";
import type { ClearedDay } from "../../generated/protocol";
import { Icon } from "../../ui/Icon";
import { dayOf, monthOf } from "./dates";
import { dailyWords } from "./words";
import "./daily.css";

interface CalendarProps {
  shown: string;
  first: string;
  today: string;
  cleared: ClearedDay[];
}

export function Calendar(props: CalendarProps): JSX.Element {
  const { shown, first, today, cleared } = props;
  const [month, setMonth] = useState(monthOf(shown));
  const words = dailyWords.value;
  const blanks = (new Date(`${month}-01`).getUTCDay() + 6) % 7;
  const dates = Array.from({ length: blanks + 31 }, (_, nth) => dayOf(month, nth + 1 - blanks));
  const turn = (to: string, icon: "back" | "forward", label: string): JSX.Element => {
    const exists = monthOf(first) <= to && to <= monthOf(today);
    return (
      <button
        type="button"
        class="button quiet square"
        aria-label={label}
        aria-disabled={!exists}
        onClick={() => exists && setMonth(to)}
      >
        <Icon name={icon} />
      </button>
    );
  };
  const cell = (date: string): JSX.Element => {
    const number = monthOf(date) === month && Number(date.slice(8));
    if (!number || date < first || date > today) return <span aria-hidden="true">{number}</span>;
    const levels = cleared.find((day) => day.date === date)?.levels.length ?? 0;
    return (
      <a
        href={date === today ? "daily" : `daily/${date}`}
        aria-label={`${formatDate(date, { dateStyle: "long" })}, ${words.levelsCleared(levels)}`}
        aria-current={date === shown ? "date" : undefined}
      >
        {number}
        <small aria-hidden="true">{"●".repeat(levels)}</small>
      </a>
    );
  };
  return (
    <section class="stack">
      <div class="row spread wrap">
        <h2>{words.calendar}</h2>
        <div class="row">
          {turn(monthOf(dayOf(month, 0)), "back", words.earlier)}
          <b aria-live="polite">{formatDate(`${month}-01`, { year: "numeric", month: "long" })}</b>
          {turn(monthOf(dayOf(month, 32)), "forward", words.later)}
        </div>
      </div>
      <div class="card calendar">
        {dates.slice(0, 7).map((date) => (
          <small key={date} aria-hidden="true">
            {formatDate(date, { weekday: "short" })}
          </small>
        ))}
        {dates.filter((date) => monthOf(date) <= month).map(cell)}
      </div>
    </section>
  );
}
