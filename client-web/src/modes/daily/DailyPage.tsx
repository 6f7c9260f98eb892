import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { explain, formatDate, preciseTime } from "../../base/format";
import { serverNow } from "../../base/http";
import { requestAsPlayer } from "../../base/identity";
import { enterNewRoom } from "../../base/rooms";
import { navigate, roomPath } from "../../base/router";
import { t } from "../../base/words";
import type {
  Daily,
  DailyBoard,
  DailyLevel,
  FailedAttempt,
  GameId,
  Level,
  RoomLink,
  RunningAttempt,
} from "../../generated/protocol";
import { TimesTable } from "../../records/rankings";
import { LevelTabs } from "../../records/tabs";
import { useLevelFilter } from "../../records/useFilter";
import { CopyField } from "../../ui/CopyField";
import { FetchStatus } from "../../ui/FetchStatus";
import { useSecondsUntil } from "../../ui/hooks";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { showFailure } from "../../ui/Toast";
import { useFetch } from "../../ui/useFetch";
import { Calendar } from "./Calendar";
import { Histogram } from "./Histogram";
import { practiseLevel } from "./practice";
import { StreakBadge } from "./StreakBadge";
import { dailyWords } from "./words";

const RESET_RETRY_MS = 2_000;

/** Today's boards, or those of an earlier `date`. */
export function DailyPage({ date }: { date?: string }): JSX.Element {
  const words = dailyWords.value;
  const today = useFetch<Daily>("daily");
  const day = useFetch<Daily>(`daily/${date ?? "today"}`, today.value?.date);
  const isAbsent = ["bad_date", "future_date", "not_found"].includes(day.failure?.code ?? "");
  return (
    <Page title={words.title} class="records">
      {day.failure && isAbsent ? (
        <Notice title={words.title} text={explain(day.failure)}>
          <TodayLink />
        </Notice>
      ) : day.value && today.value ? (
        <Day day={day.value} today={today.value} onReset={today.refetch} />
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

function Day({ day, today, onReset }: { day: Daily; today: Daily; onReset(): void }): JSX.Element {
  const words = dailyWords.value;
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
      <small>{dailyWords.value.resetsIn}</small>{" "}
      <b class="time">{parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":")}</b>
    </p>
  );
}

async function enterDaily(level: Level): Promise<void> {
  const { room } = await requestAsPlayer<RoomLink>("daily/attempts", { body: { level } });
  navigate(roomPath(room));
}

/** Opens a closed day's board as an ordinary, unranked game. */
function practise({ rows, cols, layout, start }: DailyBoard): Promise<void> {
  return enterNewRoom({ mode: "coop", lives: 3, rows, cols, layout, start });
}

function ResumeButton({ attempt: { level, room } }: { attempt: RunningAttempt }): JSX.Element {
  const { resume } = dailyWords.value;
  return (
    <button
      type="button"
      class="button primary"
      aria-label={`${resume}: ${t.value.settings.levels[level]}`}
      onClick={() => navigate(roomPath(room))}
    >
      {resume}
    </button>
  );
}

/** An attempt goes on past midnight, when today's page has moved on to new boards. */
function OtherDaysAttempt({ attempt }: { attempt: RunningAttempt }): JSX.Element {
  const date = formatDate(attempt.date, { month: "long", day: "numeric" });
  return (
    <div class="card row">
      <p class="grow">
        {dailyWords.value.stillRunning(t.value.settings.levels[attempt.level], date)}
      </p>
      <ResumeButton attempt={attempt} />
    </div>
  );
}

function ReviewLink({ game, level }: { game: GameId; level: Level }): JSX.Element {
  const { review } = dailyWords.value;
  return (
    <a
      class="button"
      href={`g/${game}#why`}
      aria-label={`${review}: ${t.value.settings.levels[level]}`}
    >
      {review}
    </a>
  );
}

function ReviewOffer({ attempt }: { attempt: FailedAttempt }): JSX.Element {
  const date = formatDate(attempt.date, { month: "long", day: "numeric" });
  return (
    <div class="card row">
      <p class="grow">{dailyWords.value.canReview(t.value.settings.levels[attempt.level], date)}</p>
      <ReviewLink {...attempt} />
    </div>
  );
}

interface LevelCardProps {
  entry: DailyLevel;
  isToday: boolean;
  running: RunningAttempt | undefined;
}

function LevelCard({ entry, isToday, running }: LevelCardProps): JSX.Element {
  const { level, attempt, cleared, board } = entry;
  const words = dailyWords.value;
  const name = t.value.settings.levels[level];
  const result = attempt?.result;
  const failure = attempt?.state === "failed" && result;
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
      <div class="daily-actions">
        {failure && isToday && action(words.practice, () => practiseLevel(level))}
        {failure && board && <ReviewLink game={failure.game} level={level} />}
        {running ? (
          <ResumeButton attempt={running} />
        ) : isToday ? (
          action(result ? words.result : words.play, () => enterDaily(level))
        ) : board ? (
          action(words.practise, () => practise(board))
        ) : (
          <p class="hint">{words.stillPlayed}</p>
        )}
      </div>
    </li>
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
