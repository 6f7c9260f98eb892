import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { explain, formatDate } from "../../base/format";
import { serverNow } from "../../base/http";
import { identity } from "../../base/identity";
import type { ClearedDay, Daily, PlayerId, Profile } from "../../generated/protocol";
import { TimesTable } from "../../records/rankings";
import { LevelTabs } from "../../records/tabs";
import { useLevelFilter } from "../../records/useFilter";
import { CopyField } from "../../ui/CopyField";
import { FetchStatus } from "../../ui/FetchStatus";
import { useSecondsUntil } from "../../ui/hooks";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { useFetch } from "../../ui/useFetch";
import { LevelCard, OtherDaysAttempt, ReviewOffer } from "./attempts";
import { Calendar } from "./Calendar";
import { Histogram } from "./Histogram";
import { Week } from "./Week";
import { dailyWords } from "./words";

const RESET_RETRY_MS = 2_000;

/** Today's boards, or those of an earlier `date`. */
export function DailyPage({ date }: { date?: string }): JSX.Element {
  const words = dailyWords.value;
  const today = useFetch<Daily>("daily");
  const day = useFetch<Daily>(`daily/${date ?? "today"}`, today.value?.date);
  const { id } = identity.value;
  const isAbsent = ["bad_date", "future_date", "not_found"].includes(day.failure?.code ?? "");
  return (
    <Page title={words.title} class="records">
      {day.failure && isAbsent ? (
        <Notice title={words.title} text={explain(day.failure)}>
          <TodayLink />
        </Notice>
      ) : day.value && today.value ? (
        id ? (
          <OwnDay id={id} day={day.value} today={today.value} onReset={today.refetch} />
        ) : (
          <Day cleared={[]} day={day.value} today={today.value} onReset={today.refetch} />
        )
      ) : (
        <FetchStatus fetched={day.value ? today : day} />
      )}
    </Page>
  );
}

function TodayLink(): JSX.Element {
  return (
    <a class="button" href="daily">
      {dailyWords.value.today}
    </a>
  );
}

interface DayProps {
  day: Daily;
  today: Daily;
  onReset(): void;
}

function OwnDay({ id, ...props }: DayProps & { id: PlayerId }): JSX.Element {
  return <Day {...props} cleared={useFetch<Profile>(`players/${id}`).value?.dailies ?? []} />;
}

function Day({ day, today, onReset, cleared }: DayProps & { cleared: ClearedDay[] }): JSX.Element {
  const words = dailyWords.value;
  const isToday = day.date === today.date;
  return (
    <>
      <div class="stack">
        <div class="row spread wrap">
          <div>
            <h1>{words.title}</h1>
            <p class="muted">{formatDate(day.date, { dateStyle: "full" })}</p>
          </div>
          {isToday ? <ResetCountdown today={today} onReset={onReset} /> : <TodayLink />}
        </div>
        <p class="muted">{isToday ? words.pitch : words.closed}</p>
        {today.running.map(
          (one) => one.date !== day.date && <OtherDaysAttempt key={one.room} attempt={one} />,
        )}
        {isToday && today.to_review.map((one) => <ReviewOffer key={one.game} attempt={one} />)}
        <ul class="daily-levels">
          {day.levels.map((entry) => (
            <LevelCard
              key={entry.level}
              entry={entry}
              isToday={isToday}
              running={day.running.find(
                (one) => one.date === day.date && one.level === entry.level,
              )}
            />
          ))}
        </ul>
        {isToday && <Week today={today.date} cleared={cleared} streak={today.streak} />}
      </div>
      <Standings day={day} />
      {today.first_date < today.date && (
        <Calendar shown={day.date} first={today.first_date} today={today.date} cleared={cleared} />
      )}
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
      <small>{dailyWords.value.resetsIn}</small>{" "}
      <b class="time">{parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":")}</b>
    </p>
  );
}

function Standings({ day }: { day: Daily }): JSX.Element {
  const words = dailyWords.value;
  const [level, setLevel] = useLevelFilter("daily-level");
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
        canWatch={Boolean(own ?? entry?.board)}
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
