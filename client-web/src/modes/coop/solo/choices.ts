// The boards that one click or key leads to.

import type { Difficulty, Level, Settings, SettingsRequest } from "../../../generated/protocol";
import { leastFor } from "../../../minesweeper/difficulty/least";
import { mostMines } from "../../../minesweeper/mostMines";
import { LEVELS } from "../../../minesweeper/settings";

/** How the mines are laid: at random, so that logic clears the board, or to a difficulty. */
export type Style = "classic" | "no_guess" | Difficulty;

export const STYLES: readonly Style[] = ["classic", "no_guess", "easy", "medium", "hard", "evil"];

export function styleOf({ no_guess, difficulty }: Settings): Style {
  return difficulty ?? (no_guess ? "no_guess" : "classic");
}

export function withLevel(settings: Settings, level: Level): Settings {
  return { ...settings, ...LEVELS[level], level, given_layout: false };
}

/** `classicStart` is the player's own choice of first click, which a no-guess board overrides. */
export function withStyle(
  settings: Settings,
  style: Style,
  classicStart: Settings["first_click"],
): Settings {
  return {
    ...settings,
    no_guess: style !== "classic",
    difficulty: style === "classic" || style === "no_guess" ? undefined : style,
    first_click: style === "classic" ? classicStart : "opening",
    given_layout: false,
  };
}

/** Every level can have every style, but a custom board may be too small or too full for one. */
export function canBeMade(settings: Settings): boolean {
  const { rows, cols, mines, no_guess: noGuess, difficulty, first_click } = settings;
  const least = leastFor(difficulty ?? "easy", rows * cols);
  const most = mostMines({ rows, cols, noGuess, firstClick: first_click ?? "opening" });
  return Math.min(rows, cols) >= least.side && mines >= least.mines && mines <= most;
}

export function requestFor(settings: Settings): SettingsRequest {
  const { mode, level, rows, cols, mines, no_guess, difficulty, lives, assisted } = settings;
  const size = level ? { level } : { rows, cols, mines };
  const first_click = settings.first_click ?? undefined;
  return { mode, ...size, no_guess, difficulty, first_click, lives, assisted };
}
