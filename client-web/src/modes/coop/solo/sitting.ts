// The totals of the solo games that have been played in this tab without a long break.

import { signal } from "@preact/signals";
import { readStored, writeStored } from "../../../base/storage";
import type { ServerEvent, Settings, Summary } from "../../../generated/protocol";
import type { RoomStore } from "../../../room/store";
import type { RoomState } from "../../../session/state";
import { styleOf } from "./choices";

const STORED_AS = "sitting";
/** A game that begins this long after the last one ended begins a new sitting. */
const BREAK_MS = 60 * 60_000;

export interface Totals {
  games: number;
  wins: number;
  /** The length of all the games, and of the wins. */
  ms: number;
  wonMs: number;
  solvedBbbv: number;
  /** Of the wins without a hint. */
  bestMs?: number;
}

export interface Sitting {
  /** When its latest game ended, in milliseconds since the Unix epoch. */
  endedAt: number;
  /** Only like boards have times that compare. */
  byBoard: Record<string, Totals>;
}

const NO_GAMES: Totals = { games: 0, wins: 0, ms: 0, wonMs: 0, solvedBbbv: 0 };

export const sitting = signal<Sitting>({ endedAt: 0, byBoard: {} });

export function boardKey(settings: Settings): string {
  const { rows, cols, mines, lives, assisted, given_layout } = settings;
  return [rows, cols, mines, styleOf(settings), lives, assisted, given_layout].join();
}

/** A game counts from its first reveal, even if it is then abandoned. */
export function withGame(before: Sitting, board: string, game: Summary, now: number): Sitting {
  const { result, ms, stats, hinted } = game;
  if (!stats || (result === "aborted" && stats.effective_clicks === 0)) return before;
  const byBoard = now - ms - before.endedAt > BREAK_MS ? {} : before.byBoard;
  const old = byBoard[board] ?? NO_GAMES;
  const isWin = result === "won";
  const totals: Totals = {
    games: old.games + 1,
    wins: old.wins + Number(isWin),
    ms: old.ms + ms,
    wonMs: old.wonMs + (isWin ? ms : 0),
    solvedBbbv: old.solvedBbbv + stats.solved_bbbv,
    bestMs: isWin && !hinted ? Math.min(ms, old.bestMs ?? ms) : old.bestMs,
  };
  return { endedAt: now, byBoard: { ...byBoard, [board]: totals } };
}

/** After a long outage, a game's end comes in a `sync`. */
function endIn(event: ServerEvent, { game }: RoomState): Summary | undefined {
  if (event.ev === "over") return event;
  const wasRunning = event.ev === "sync" && event.game?.id === game?.id && !game?.summary;
  return wasRunning ? event.game?.summary : undefined;
}

/** Adds each of the room's games as it ends. Returns a function that stops it. */
export function followSitting(store: RoomStore): () => void {
  sitting.value = readStored<Sitting>(STORED_AS, "sessionStorage") ?? sitting.value;
  return store.listen((event, before) => {
    const summary = endIn(event, before);
    if (!summary || !before.room || before.superseded) return;
    sitting.value = withGame(sitting.value, boardKey(before.room.settings), summary, Date.now());
    writeStored(STORED_AS, sitting.value, "sessionStorage");
  });
}
