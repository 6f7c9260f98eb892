import type { JSX } from "preact";
import { save } from "../app/storage";
import type { Daily, Level, Streak, Summary } from "../generated/protocol";
import { t } from "../i18n";
import { records } from "../i18n/records";
import { useRead } from "../records/reading";
import { useSharing } from "../room/ShareAddress";
import type { Game } from "../session/game";
import { CopyField } from "../ui/CopyField";
import { preciseTime } from "../ui/format";
import { Icon } from "../ui/Icon";
import { StatsList } from "../ui/StatsList";
import { Histogram } from "./Histogram";

const PENALTY_S = 20;

export function StreakBadge({ streak }: { streak?: Streak | null }): JSX.Element | null {
  if (!streak?.current) return null;
  return (
    <b class="streak">
      <Icon name="flame" /> {records.value.daily.streak(streak.current)}
    </b>
  );
}

interface ResultProps {
  game: Game;
  summary: Summary;
  date: string;
  level: Level;
  /** False for a spectator. */
  isOwn: boolean;
}

export function DailyResult({ game, summary, date, level, isOwn }: ResultProps): JSX.Element {
  const words = records.value.daily;
  const day = useRead<Daily>(`daily/${date}`).value;
  const [root = ""] = useSharing().roots;
  const entry = day?.levels.find((one) => one.level === level);
  const rank = isOwn && entry?.attempt?.result?.rank;
  const place = rank && words.rankOf(rank, entry.cleared);
  const won = summary.result === "won";
  const lives = game.lives ?? game.max_lives;
  const minesHit = game.max_lives - lives;
  // Nothing here depends on where the mines are.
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
        <a
          class="button primary"
          href={`daily/${date}`}
          onClick={() => save("daily-level", level, "sessionStorage")}
        >
          {words.leaderboard}
        </a>
        {summary.stats && (
          <a class="button" href={`g/${game.id}`}>
            {words.replay}
          </a>
        )}
      </div>
      {isOwn && (
        <div>
          <h3>{words.share}</h3>
          <CopyField label={words.share} text={shared.join("\n")} />
        </div>
      )}
      {summary.stats && <StatsList stats={summary.stats} />}
    </section>
  );
}
