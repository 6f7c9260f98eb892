import type { JSX } from "preact";
import { preciseTime } from "../../base/format";
import { roomPath } from "../../base/router";
import { t } from "../../base/words";
import type { Daily, Level } from "../../generated/protocol";
import { useFetch } from "../../ui/useFetch";
import { StateIcon } from "./StateIcon";
import { StreakBadge } from "./StreakBadge";
import { dailyWords } from "./words";

/** How today's boards stand for the player. */
export function HomeCard(): JSX.Element {
  const today = useFetch<Daily>("daily").value;
  const words = dailyWords.value;
  const { levels } = t.value.settings;
  const describe = (level: Level): JSX.Element => {
    const attempt = today?.levels.find((one) => one.level === level)?.attempt;
    const { state, result } = attempt ?? {};
    const time = state === "cleared" && result && preciseTime(result.time_ms);
    const running = today?.running.find((one) => one.level === level);
    const other = running ? words.resume : result ? words.failed : words.notPlayed;
    return (
      <a key={level} href={running ? roomPath(running.room) : "daily"}>
        <StateIcon state={running ? "playing" : state} />
        <b>{levels[level]}</b> <small>{time || other}</small>
      </a>
    );
  };
  return (
    <section class="card daily-glance">
      <div class="row spread">
        <h2>{words.today}</h2>
        <StreakBadge streak={today?.streak} />
      </div>
      <div>{(Object.keys(levels) as Level[]).map(describe)}</div>
    </section>
  );
}
