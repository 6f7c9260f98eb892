// The settings that every Minesweeper mode has.

import { t } from "../base/words";
import type {
  Difficulty,
  FirstClick,
  Level,
  Settings,
  SettingsRequest,
} from "../generated/protocol";
import type { Draft } from "../settings/draft";

export const LEVELS: Record<Level, { rows: number; cols: number; mines: number }> = {
  beginner: { rows: 9, cols: 9, mines: 10 },
  intermediate: { rows: 16, cols: 16, mines: 40 },
  expert: { rows: 16, cols: 30, mines: 99 },
};

export interface MineDraft {
  /** The custom board, which is remembered while a level is chosen. */
  rows: number;
  cols: number;
  mines: number;
  noGuess: boolean;
  /** Remembered while `noGuess` is off. */
  difficulty?: Difficulty;
  firstClick: FirstClick;
  lives: number;
}

export const MINE_DEFAULTS: MineDraft = {
  rows: 20,
  cols: 20,
  mines: 60,
  noGuess: false,
  firstClick: "opening",
  lives: 1,
};

export function toMineDraft({
  rows,
  cols,
  mines,
  lives,
  no_guess,
  difficulty,
  first_click,
}: Settings): MineDraft {
  const firstClick = first_click ?? MINE_DEFAULTS.firstClick;
  return { rows, cols, mines, lives, noGuess: no_guess, difficulty, firstClick };
}

export function toMineRequest(draft: Draft & MineDraft): SettingsRequest {
  const { mode, level, rows, cols, mines } = draft;
  return {
    mode,
    ...(level === "custom" ? { rows, cols, mines } : { level }),
    no_guess: draft.noGuess,
    difficulty: draft.noGuess ? draft.difficulty : undefined,
    first_click: draft.noGuess ? "opening" : draft.firstClick,
    lives: draft.lives,
    public: draft.public,
  };
}

export function describeMineSize({
  rows,
  cols,
  mines,
}: Pick<Settings, "rows" | "cols" | "mines">): string {
  return t.value.settings.size(rows, cols, mines);
}

/** `own` is the mode's own traits, which are listed before the chosen layout. */
export function mineTraits(settings: Settings, own: string[] = []): string[] {
  const words = t.value.settings;
  return [
    words.livesCount(settings.lives),
    settings.no_guess && words.noGuess,
    settings.difficulty && words.difficulties[settings.difficulty],
    ...own,
    settings.given_layout && words.givenLayout,
  ].filter((trait) => typeof trait === "string");
}
