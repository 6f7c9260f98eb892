import type { ComponentChildren, JSX } from "preact";
import { preciseTime } from "../../base/format";
import { writeStored } from "../../base/storage";
import { t } from "../../base/words";
import type { Daily, Level, Summary } from "../../generated/protocol";
import { ResultFigures } from "../../minesweeper/result/ResultFigures";
import { Celebration } from "../../room/Celebration";
import type { GameProps } from "../../room/mode";
import { RankedResultOffer } from "../../room/RankedResultOffer";
import { useSharing } from "../../room/ShareAddress";
import type { Game } from "../../session/game";
import { CopyField } from "../../ui/CopyField";
import { showFailure } from "../../ui/Toast";
import { useFetch } from "../../ui/useFetch";
import { Histogram } from "./Histogram";
import { practiseLevel } from "./practice";
import { StreakBadge } from "./StreakBadge";
import { dailyWords } from "./words";

const PENALTY_S = 20;

interface ResultProps {
  game: Game;
  summary: Summary;
  date: string;
  level: Level;
  /** False for a spectator. */
  isOwn: boolean;
  children: ComponentChildren;
}

export function DailyResult({
  store,
  game,
  summary,
}: GameProps & { summary: Summary }): JSX.Element | null {
  const { room, player } = store.state;
  if (!room?.settings.level) return null;
  const { date = "today", level } = room.settings;
  const isOwn = room.seats.some((seat) => seat.player === player);
  return (
    <AttemptSummary game={game} summary={summary} date={date} level={level} isOwn={isOwn}>
      <Celebration store={store} />
      <RankedResultOffer store={store} />
    </AttemptSummary>
  );
}

function AttemptSummary({ game, summary, date, level, isOwn, children }: ResultProps): JSX.Element {
  const words = dailyWords.value;
  const day = useFetch<Daily>(`daily/${date}`).value;
  const [root = ""] = useSharing().roots;
  const entry = day?.levels.find((one) => one.level === level);
  const rank = isOwn && entry?.attempt?.result?.rank;
  const place = rank && words.rankOf(rank, entry.cleared);
  const won = summary.result === "won";
  const hasFailed = isOwn && !won;
  const lives = game.lives ?? game.max_lives;
  const minesHit = game.max_lives - lives;
  // The text to share gives nothing away about where the mines are.
  const score = [
    t.value.settings.levels[level],
    `${"💥".repeat(minesHit)}${"💚".repeat(lives)} ${won ? preciseTime(summary.ms) : words.failed}`,
    place,
    day?.streak?.current && `🔥${day.streak.current}`,
  ];
  const shared = [`${words.shareTitle} ${date}`, score.filter(Boolean).join(" · "), `${root}daily`];
  return (
    <section class="result" data-result={summary.result}>
      <div class="row spread">
        <h2>{won ? t.value.room.results.won : words.failed}</h2>
        <b class="time">{preciseTime(summary.ms)}</b>
      </div>
      {isOwn && (
        <p class="row spread wrap">
          {place && <b>{place}</b>}
          <StreakBadge streak={day?.streak} />
        </p>
      )}
      {won && minesHit > 0 && <p class="hint">{words.penalty(minesHit * PENALTY_S)}</p>}
      {!won && !summary.stats && <p class="hint">{words.minesStayHidden}</p>}
      <Histogram date={date} level={level} ownMs={isOwn && won ? summary.ms : undefined} />
      <div class="next-game">
        {hasFailed && (
          <button
            type="button"
            class="button primary"
            onClick={() => practiseLevel(level).catch(showFailure)}
          >
            {words.practice}
          </button>
        )}
        <a
          class={hasFailed ? "button" : "button primary"}
          href={`daily/${date}`}
          onClick={() => writeStored("daily-level", level, "sessionStorage")}
        >
          {words.leaderboard}
        </a>
        {summary.stats && (
          <a class="button" href={`g/${game.id}${won ? "" : "#why"}`}>
            {won ? words.replay : words.review}
          </a>
        )}
      </div>
      {children}
      {isOwn && (
        <div>
          <h3>{words.share}</h3>
          <CopyField label={words.share} text={shared.join("\n")} />
        </div>
      )}
      {summary.stats && <ResultFigures stats={summary.stats} />}
    </section>
  );
}
