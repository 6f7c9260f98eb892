import { preciseTime } from "../../base/format";
import { t } from "../../base/words";
import type { Settings } from "../../generated/protocol";
import { describeMineSize } from "../../minesweeper/settings";
import { challengeLabels } from "./labels";
import { type Ending, verdictOf } from "./pace";
import { challengeWords } from "./words";

/** As "Challenge · Expert". Only the ghost's settings have a level, since a given board has none. */
export function challengeTitle(settings: Settings): string {
  const { level } = settings;
  const board = level ? t.value.settings.levels[level] : describeMineSize(settings);
  return `${challengeLabels.value.name} · ${board}`;
}

export function ghostName(name: string | undefined): string {
  return name ? challengeWords.value.ghostOf(name) : challengeWords.value.ghost;
}

export function describeVerdict(own: Ending, ghost: Ending): string {
  const gap = preciseTime(Math.abs(own.ms - ghost.ms));
  return challengeWords.value.verdicts[verdictOf(own, ghost)](gap);
}
