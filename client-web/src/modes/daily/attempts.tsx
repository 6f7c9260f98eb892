// The cards that lead to an attempt, or say how one went.
import type { JSX } from "preact";
import { formatDate, preciseTime } from "../../base/format";
import { requestAsPlayer } from "../../base/identity";
import { enterNewRoom } from "../../base/rooms";
import { navigate, roomPath } from "../../base/router";
import { t } from "../../base/words";
import type {
  DailyBoard,
  DailyLevel,
  FailedAttempt,
  GameId,
  Level,
  RoomLink,
  RunningAttempt,
} from "../../generated/protocol";
import { describeMineSize, LEVELS } from "../../minesweeper/settings";
import { MiniBoard } from "../../ui/board/MiniBoard";
import { showFailure } from "../../ui/Toast";
import { practiseLevel } from "./practice";
import { StateIcon } from "./StateIcon";
import { dailyWords } from "./words";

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
export function OtherDaysAttempt({ attempt }: { attempt: RunningAttempt }): JSX.Element {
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

export function ReviewOffer({ attempt }: { attempt: FailedAttempt }): JSX.Element {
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

export function LevelCard({ entry, isToday, running }: LevelCardProps): JSX.Element {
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
      <div class="level-picture">
        <CoveredBoard level={level} />
        <StateIcon state={running ? "playing" : attempt?.state} />
      </div>
      <div class="grow">
        <h2>{name}</h2>
        {!result && <p class="hint">{describeMineSize(LEVELS[level])}</p>}
        {result && (
          <p class="own-time">
            {attempt.state === "cleared" ? preciseTime(result.time_ms) : words.failed}
          </p>
        )}
        {result?.rank ? (
          <Comparison rank={result.rank} total={cleared} />
        ) : (
          <p class="hint">{words.clearedBy(cleared)}</p>
        )}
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

/** The level's size, with nothing of today's board on it. */
function CoveredBoard({ level }: { level: Level }): JSX.Element {
  const { rows, cols } = LEVELS[level];
  return (
    <div aria-hidden="true" style={{ "--rows": rows, "--cols": cols }}>
      <MiniBoard cells={Array<string>(rows).fill(".".repeat(cols))} label="" />
    </div>
  );
}

/** Where a rank stands among all who have cleared the board. */
function Comparison({ rank, total }: { rank: number; total: number }): JSX.Element {
  const words = dailyWords.value;
  const beaten = Math.floor((100 * (total - rank)) / Math.max(total - 1, 1));
  return (
    <>
      <p class="hint">{words.rankOf(rank, total)}</p>
      {total > 1 && (
        <>
          <span class="progress" style={{ "--share": `${beaten}%` }} />
          <p class="hint">{words.aheadOf(beaten)}</p>
        </>
      )}
    </>
  );
}
