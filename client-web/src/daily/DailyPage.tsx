import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Page } from "../app/Page";
import { enterDaily, enterNewRoom } from "../app/rooms";
import type { Daily, DailyBoard, DailyLevel, Level } from "../generated/protocol";
import { t } from "../i18n";
import { records } from "../i18n/records";
import { serverNow } from "../net/api";
import { formatDate, LevelTabs, Pending, useChoice } from "../records/parts";
import { useRead } from "../records/reading";
import { TimesTable } from "../records/tables";
import { CopyField } from "../ui/CopyField";
import { explain, preciseTime } from "../ui/format";
import { useSecondsUntil } from "../ui/hooks";
import { Notice } from "../ui/Notice";
import { showFailure } from "../ui/Toast";
import { Calendar } from "./Calendar";
import { StreakBadge } from "./DailyResult";
import { Histogram } from "./Histogram";

const RESET_RETRY_MS = 2_000;

/** Today, or with a `date` a day from the calendar. */
export function DailyPage({ date }: { date?: string }): JSX.Element {
  const words = records.value.daily;
  const today = useRead<Daily>("daily");
  const day = useRead<Daily>(`daily/${date ?? "today"}`, today.value?.date);
  const isAbsent = ["bad_date", "future_date", "not_found"].includes(day.failure?.code ?? "");
  return (
    <Page title={words.title} class="records">
      {day.failure && isAbsent ? (
        <Notice title={words.title} text={explain(day.failure)}>
          <TodayLink />
        </Notice>
      ) : day.value && today.value ? (
        <Day day={day.value} today={today.value} onReset={today.again} />
      ) : (
        <Pending reading={day.value ? today : day} />
      )}
    </Page>
  );
}

function TodayLink(): JSX.Element {
  return (
    <a class="button" href="daily">
      {records.value.daily.today}
    </a>
  );
}

function Day({ day, today, onReset }: { day: Daily; today: Daily; onReset(): void }): JSX.Element {
  const words = records.value.daily;
  const isToday = day.date === today.date;
  return (
    <>
      <div class="stack">
        <div class="row spread wrap">
          <div>
            <h1>{words.title}</h1>
            <p class="row wrap muted">
              {formatDate(day.date, { dateStyle: "full" })} <StreakBadge streak={today.streak} />
            </p>
          </div>
          {isToday ? <ResetCountdown today={today} onReset={onReset} /> : <TodayLink />}
        </div>
        <p class="muted">{isToday ? words.pitch : words.closed}</p>
        <ul class="daily-levels">
          {day.levels.map((entry) => (
            <LevelCard key={entry.level} entry={entry} isToday={isToday} />
          ))}
        </ul>
      </div>
      <Standings day={day} />
      <Calendar shown={day.date} first={today.first_date} today={today.date} />
    </>
  );
}

function ResetCountdown({ today, onReset }: { today: Daily; onReset(): void }): JSX.Element {
  const clock = useMemo(() => ({ ms: serverNow(), running: true, at: performance.now() }), [today]);
  const seconds = useSecondsUntil(clock, Date.parse(today.resets_at));
  const isDue = seconds === 0;
  useEffect(() => {
    // The page's clock stands still while a device sleeps, and may be a little ahead at midnight.
    const check = (): unknown => document.hidden || onReset();
    const timer = isDue ? setInterval(check, RESET_RETRY_MS) : undefined;
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, [isDue]);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return (
    <p class="reset" role="timer" title={today.time_zone}>
      <small>{records.value.daily.resetsIn}</small>{" "}
      <b class="time">{parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":")}</b>
    </p>
  );
}

function practise({ rows, cols, layout, start }: DailyBoard): Promise<void> {
  return enterNewRoom({ mode: "coop", lives: 3, rows, cols, layout, start });
}

function LevelCard({ entry, isToday }: { entry: DailyLevel; isToday: boolean }): JSX.Element {
  const { level, attempt, cleared, board } = entry;
  const words = records.value.daily;
  const name = t.value.settings.levels[level];
  const result = attempt?.result;
  const action = (label: string, enter: () => Promise<void>): JSX.Element => (
    <button
      type="button"
      class={isToday && !result ? "button primary" : "button"}
      aria-label={`${label}: ${name}`}
      onClick={() => enter().catch(showFailure)}
    >
      {label}
    </button>
  );
  const label = result ? words.result : attempt?.state === "playing" ? words.resume : words.play;
  return (
    <li class="card" data-state={attempt?.state}>
      <div class="grow">
        <h2>{name}</h2>
        {result && (
          <p class="own-time">
            {attempt.state === "cleared" ? preciseTime(result.time_ms) : words.failed}
          </p>
        )}
        <p class="hint">
          {result?.rank ? words.rankOf(result.rank, cleared) : words.clearedBy(cleared)}
        </p>
      </div>
      {isToday ? (
        action(label, () => enterDaily(level))
      ) : board ? (
        action(words.practise, () => practise(board))
      ) : (
        <p class="hint">{words.stillPlayed}</p>
      )}
    </li>
  );
}

function Standings({ day }: { day: Daily }): JSX.Element {
  const words = records.value.daily;
  const [level, setLevel] = useChoice<Level>("daily-level", "beginner");
  const entry = day.levels.find((one) => one.level === level);
  const own = entry?.attempt?.state === "cleared" ? entry.attempt.result : null;
  return (
    <section class="stack">
      <div class="row spread wrap">
        <h2>{words.leaderboard}</h2>
        <LevelTabs value={level} onChange={setLevel} />
      </div>
      <Histogram date={day.date} level={level} ownMs={own?.time_ms} />
      <TimesTable
        path={`daily/${day.date}/leaderboard?level=${level}`}
        daily={{ canWatch: Boolean(own ?? entry?.board) }}
      />
      <details>
        <summary>{words.check}</summary>
        <p class="hint">{words.checkHint}</p>
        <h3 class="field-title">{words.seedHash}</h3>
        <CopyField label={words.seedHash} text={entry?.seed_hash ?? ""} />
        {entry?.board && (
          <>
            <h3>{words.command}</h3>
            <CopyField
              label={words.command}
              text={`minefield daily --level ${level} --seed ${entry.board.seed}`}
            />
          </>
        )}
      </details>
    </section>
  );
}
