// A game as this viewer knows it, and how the server's events change it. All of it is pure.
import { isOpen, type Move, type Rows, symbolAt } from "../board/cells";
import type { Owners } from "../board/model";
import type { CellChange, GameView, Progress, Seat, ServerEvent } from "../generated/protocol";
import { type Clock, correctClock } from "./clock";

export interface Game extends Omit<GameView, "clock" | "board" | "boards" | "shares"> {
  clock: Clock;
  board?: Rows;
  boards?: Readonly<Record<string, Rows>>;
  /** Empty in a race. */
  owners: Owners;
}

export interface Tally {
  opened: number;
  flagged: number;
  exploded: number;
}

type Cells = Extract<ServerEvent, { ev: "cells" }>;

const MARKS: Partial<Record<Move["op"], string>> = { flag: "F", question: "?", clear: "." };

const isCovered = (symbol: string): boolean => Object.values(MARKS).includes(symbol);

export function gameFromView({ shares, ...view }: GameView, now: number): Game {
  const owners = new Map<number, Seat>();
  for (const { seat, cells } of shares ?? []) {
    for (const cell of cells) owners.set(cell, seat);
  }
  return { ...view, owners, clock: { ...view.clock, at: now } };
}

/** Returns `game` itself if the event doesn't concern it. */
export function advance(game: Game, event: ServerEvent, seat: Seat | null, now: number): Game {
  switch (event.ev) {
    case "cells":
      return game.race ? raceMove(game, event, seat) : sharedMove(game, event, now);
    case "progress":
      return game.race ? { ...game, race: { ...game.race, racers: event.racers } } : game;
    case "finished": {
      const { outcome, ms } = event;
      const whole = outcome === "cleared" && { opened: safeCells(game) };
      const next = withRacer(game, event.seat, { outcome, ms, ...whole });
      return { ...next, race: next.race && { ...next.race, closes_at_ms: event.closes_at_ms } };
    }
    case "over": {
      const { result, ms, stats, standings, pairs } = event;
      return {
        ...game,
        phase: "over",
        board: game.board && withCells(game.board, event.cells),
        clock: { ms, running: false, at: now },
        pairs,
        summary: { result, ms, stats, standings, pairs },
      };
    }
    case "heartbeat": {
      const clock = correctClock(game.clock, event.clock, now);
      return clock === game.clock ? game : { ...game, clock };
    }
    default:
      return game;
  }
}

function sharedMove(game: Game, event: Cells, now: number): Game {
  const { by, cells, lives, ms, undo, pairs } = event;
  const owners = new Map(game.owners);
  for (const [r, c, symbol] of cells) {
    if (symbol === ".") owners.delete(r * game.cols + c);
    else if (!undo) owners.set(r * game.cols + c, by);
  }
  const starts = !game.clock.running && cells.some(([, , symbol]) => !isCovered(symbol));
  // A mine puts a daily's clock forward.
  const jumps = game.mode === "daily" && lives !== undefined;
  return {
    ...game,
    owners,
    board: game.board && withCells(game.board, cells),
    lives: lives ?? game.lives,
    pairs: pairs ?? game.pairs,
    clock: starts || jumps ? { ms, running: true, at: now } : game.clock,
  };
}

function raceMove(game: Game, event: Cells, seat: Seat | null): Game {
  const { by, cells, lives, frozen_until_ms } = event;
  let next = lives === undefined ? game : withRacer(game, by, { lives, frozen_until_ms });
  const followed = game.boards?.[by];
  if (followed) next = { ...next, boards: { ...game.boards, [by]: withCells(followed, cells) } };
  if (by === seat && game.board) {
    next = { ...next, board: withCells(game.board, cells), lives: lives ?? game.lives };
  }
  return next;
}

function withRacer(game: Game, seat: Seat, change: Partial<Progress>): Game {
  if (!game.race) return game;
  const racers = game.race.racers.map((one) => (one.seat === seat ? { ...one, ...change } : one));
  return { ...game, race: { ...game.race, racers } };
}

/** The board as it will be once the server has taken the player's unanswered marks. */
export function withPendingMarks(board: Rows, pending: readonly Move[]): Rows {
  const marks = pending.flatMap((move): CellChange[] => {
    const mark = MARKS[move.op];
    return mark && isCovered(symbolAt(board, move)) ? [[move.r, move.c, mark]] : [];
  });
  return withCells(board, marks);
}

function withCells(board: Rows, cells: readonly CellChange[]): Rows {
  if (cells.length === 0) return board;
  const changed: string[][] = [];
  for (const [r, c, symbol] of cells) {
    changed[r] ??= [...(board[r] ?? "")];
    changed[r][c] = symbol;
  }
  return board.map((row, r) => changed[r]?.join("") ?? row);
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

export function minesLeft(mines: number, board: Rows): number {
  return mines - (board.join("").match(/[FWX]/g)?.length ?? 0);
}

export function safeCells({ rows, cols, mines }: Game): number {
  return rows * cols - mines;
}

export function racerAt(game: Game | null, seat: Seat | null): Progress | undefined {
  return game?.race?.racers.find((racer) => racer.seat === seat);
}

/** Where `seat` stands in a game that takes only those who were there at its start. */
export function entryOf(game: Game, seat: Seat | null): "in" | "done" | "left_out" | undefined {
  const entrants = game.race?.racers ?? game.pairs?.hands;
  if (!entrants) return undefined;
  const own = entrants.find((one) => one.seat === seat);
  if (!own) return "left_out";
  return ("left" in own ? own.left : own.outcome) ? "done" : "in";
}

/** Whether its players are ranked against each other, so that leaving it is losing. */
export function isContest({ race, pairs }: Game): boolean {
  return race !== undefined || (pairs?.hands.length ?? 0) > 1;
}

/** Co-op: each seat's share of the work. */
export function tallies({ board, owners }: Game): Map<Seat, Tally> {
  const bySeat = new Map<Seat, Tally>();
  const symbols = board?.join("") ?? "";
  for (const [cell, seat] of owners) {
    const tally = bySeat.get(seat) ?? { opened: 0, flagged: 0, exploded: 0 };
    const symbol = symbols.charAt(cell);
    if (isOpen(symbol)) tally.opened++;
    else if (symbol === "F") tally.flagged++;
    else if (symbol === "X") tally.exploded++;
    bySeat.set(seat, tally);
  }
  return bySeat;
}
