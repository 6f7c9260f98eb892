import type { RoomKind, Settings } from "../generated/protocol";
import { t } from "../i18n";

/** What is played, as "Race · Expert". */
export function gameTitle(
  kind: RoomKind | "solo",
  { mode, level, rows, cols, mines }: Settings,
): string {
  const words = t.value.settings;
  const size = mode === "pairs" ? words.pairs.size(rows, cols) : words.size(rows, cols, mines);
  const board = level ? words.levels[level] : size;
  const way =
    kind === "quick" || kind === "solo" ? t.value.home.ways[kind].title : words.modes[mode];
  return `${way} · ${board}`;
}

/** The other settings that a player would want to know, in a few words each. */
export function gameTraits(settings: Settings): string[] {
  const words = t.value.settings;
  const { race } = settings;
  return [
    settings.mode === "pairs"
      ? words.pairs.size(settings.rows, settings.cols)
      : words.livesCount(settings.lives),
    settings.no_guess && words.noGuess,
    settings.assisted && t.value.assist.setting,
    settings.given_layout && words.givenLayout,
    race && words.boardKinds[race.boards].title,
    race && race.freeze_ms > 0 && words.freezeOf(race.freeze_ms / 1000),
    settings.public && words.isPublic,
  ].filter((trait) => typeof trait === "string");
}
