import type { JSX } from "preact";
import type { Streak } from "../../generated/protocol";
import { Icon } from "../../ui/Icon";
import { dailyWords } from "./words";
import "./daily.css";

export function StreakBadge({ streak }: { streak?: Streak | null }): JSX.Element | null {
  if (!streak?.current) return null;
  return (
    <b class="streak">
      <Icon name="flame" /> {dailyWords.value.streak(streak.current)}
    </b>
  );
}
