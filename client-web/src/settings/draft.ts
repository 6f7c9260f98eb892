// A room's settings as a form holds them, and their translation to and from the wire.
import type {
  Boards,
  FirstClick,
  Level,
  Mode,
  Settings,
  SettingsRequest,
  SpectatorsSee,
} from "../generated/protocol";

export const LEVELS: Record<Level, { rows: number; cols: number; mines: number }> = {
  beginner: { rows: 9, cols: 9, mines: 10 },
  intermediate: { rows: 16, cols: 16, mines: 40 },
  expert: { rows: 16, cols: 30, mines: 99 },
};

export const PAIRS_LEVELS: Record<Level, { rows: number; cols: number }> = {
  beginner: { rows: 4, cols: 4 },
  intermediate: { rows: 4, cols: 6 },
  expert: { rows: 6, cols: 6 },
};

export interface Draft {
  mode: Mode;
  level: Level | "custom";
  /** The custom board, which is remembered while a level is chosen. */
  rows: number;
  cols: number;
  mines: number;
  /** The same for Pairs. */
  cardRows: number;
  cardCols: number;
  noGuess: boolean;
  firstClick: FirstClick;
  lives: number;
  public: boolean;
  assisted: boolean;
  /** Unset until the host chooses, so that it can follow `public`. */
  boards?: Boards;
  spectatorsSee: SpectatorsSee;
  freezeSeconds: number;
  closingSeconds: number;
}

export const DEFAULT_DRAFT: Draft = {
  mode: "coop",
  level: "beginner",
  rows: 20,
  cols: 20,
  mines: 60,
  cardRows: 8,
  cardCols: 8,
  noGuess: false,
  firstClick: "opening",
  lives: 1,
  public: false,
  assisted: false,
  spectatorsSee: "boards",
  freezeSeconds: 5,
  closingSeconds: 120,
};

export function allowsTwins({ level, noGuess }: Draft): boolean {
  return level !== "custom" && noGuess;
}

export function boardsOf(draft: Draft): Boards {
  if (!allowsTwins(draft)) return "same";
  return draft.boards ?? (draft.public ? "twin" : "same");
}

export function toRequest(draft: Draft): SettingsRequest {
  const { mode, level, rows, cols, mines } = draft;
  if (mode === "pairs") {
    const size = level === "custom" ? { rows: draft.cardRows, cols: draft.cardCols } : { level };
    return { mode, ...size, public: draft.public };
  }
  return {
    mode,
    ...(level === "custom" ? { rows, cols, mines } : { level }),
    no_guess: draft.noGuess,
    first_click: draft.noGuess ? "opening" : draft.firstClick,
    lives: draft.lives,
    public: draft.public,
    ...(mode === "coop" && draft.assisted && { assisted: true }),
    ...(mode === "race" && {
      boards: boardsOf(draft),
      spectators_see: draft.spectatorsSee,
      freeze_ms: Math.round(draft.freezeSeconds * 1000),
      closing_ms: Math.round(draft.closingSeconds * 1000),
    }),
  };
}

export function toDraft(settings: Settings): Draft {
  const { mode, level, rows, cols, mines, lives, race } = settings;
  const common: Draft = {
    ...DEFAULT_DRAFT,
    mode,
    level: level ?? "custom",
    public: settings.public,
  };
  if (mode === "pairs") return { ...common, cardRows: rows, cardCols: cols };
  return {
    ...common,
    rows,
    cols,
    mines,
    noGuess: settings.no_guess,
    firstClick: settings.first_click ?? DEFAULT_DRAFT.firstClick,
    lives,
    assisted: settings.assisted,
    ...(race && {
      boards: race.boards,
      spectatorsSee: race.spectators_see,
      freezeSeconds: Math.round(race.freeze_ms / 1000),
      closingSeconds: Math.round(race.closing_ms / 1000),
    }),
  };
}
