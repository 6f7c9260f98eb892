// A game as this viewer knows it. The pure functions here are the parts that modes build their
// reducers from.

import { type Clock, correctClock } from "../base/clock";
import { type Rows, withCells } from "../board/cells";
import type { Owners } from "../board/model";
import type { GameId, GameView, Seat, ServerEvent, Settings } from "../generated/protocol";
import { isCovered } from "./marks";

export interface Game extends Omit<GameView, "clock" | "board" | "boards" | "shares"> {
  clock: Clock;
  board?: Rows;
  boards?: Readonly<Record<string, Rows>>;
  /** Empty unless the players share a board. */
  owners: Owners;
}

/** `left_out` is for a seat that arrived after the start of a game that takes no latecomers. */
export type Participation = "in" | "done" | "left_out";

/** A mode's pure functions over its games. */
export interface GameReducer {
  /** The game after an event. Returns `game` itself if the event doesn't concern it. */
  advance(game: Game, event: ServerEvent, seat: Seat | null, now: number): Game;
  participationOf(game: Game, seat: Seat | null): Participation;
  /** Whether the players are ranked against each other, so that leaving counts as losing. */
  isContest(game: Game): boolean;
  /** How the next game will begin, if that is known before the server starts it. */
  foresee?(covered: Game, seats: readonly Seat[]): Game | undefined;
}

export type CellsEvent = Extract<ServerEvent, { ev: "cells" }>;

export function gameFromView({ shares, ...view }: GameView, now: number): Game {
  const owners = new Map<number, Seat>();
  for (const { seat, cells } of shares ?? []) {
    for (const cell of cells) owners.set(cell, seat);
  }
  return { ...view, owners, clock: { ...view.clock, at: now } };
}

/** A game by these settings in which nothing has happened yet. */
export function coveredGame(id: GameId, settings: Settings): Game {
  const { mode, rows, cols, mines, no_guess, lives } = settings;
  return {
    ...{ id, mode, rows, cols, mines, no_guess, lives, max_lives: lives },
    phase: "playing",
    clock: { ms: 0, running: false, at: 0 },
    board: Array(rows).fill(".".repeat(cols)),
    owners: new Map(),
  };
}

/** Applies the events that mean the same in every mode: the game's end, and the clock's reading. */
export function advanceAnyGame(game: Game, event: ServerEvent, now: number): Game {
  if (event.ev === "over") {
    const { ev, seq, cells, ...summary } = event;
    return {
      ...game,
      phase: "over",
      paused_by: undefined,
      run: summary.run,
      board: game.board && withCells(game.board, cells),
      clock: { ms: summary.ms, running: false, at: now },
      summary,
    };
  }
  if (event.ev !== "heartbeat") return game;
  const clock = correctClock(game.clock, event.clock, now);
  return clock === game.clock ? game : { ...game, clock };
}

/** As `advanceAnyGame`, and also applies moves, for a game whose players all use one board. */
export function advanceSharedBoard(game: Game, event: ServerEvent, now: number): Game {
  if (event.ev !== "cells") return advanceAnyGame(game, event, now);
  const { by, cells, lives, ms, undo } = event;
  const owners = new Map(game.owners);
  for (const [r, c, symbol] of cells) {
    if (symbol === ".") owners.delete(r * game.cols + c);
    else if (!undo) owners.set(r * game.cols + c, by);
  }
  const starts = !game.clock.running && cells.some(([, , symbol]) => !isCovered(symbol));
  return {
    ...game,
    owners,
    board: game.board && withCells(game.board, cells),
    lives: lives ?? game.lives,
    clock: starts ? { ms, running: true, at: now } : game.clock,
  };
}

/** The heartbeat's checksum: FNV-1a over the viewer's board, then followed ones in seat order. */
export function checksum(game: Game | null): number {
  let hash = 2166136261;
  // Whole-number keys are always visited in rising order.
  for (const row of [game?.board ?? [], ...Object.values(game?.boards ?? {})].flat()) {
    for (let c = 0; c < row.length; c++) hash = Math.imul(hash ^ row.charCodeAt(c), 16777619);
  }
  return hash >>> 0;
}
