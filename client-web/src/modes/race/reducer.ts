import { withCells } from "../../board/cells";
import type { Progress, Seat } from "../../generated/protocol";
import { safeCells } from "../../minesweeper/counts";
import { sideAt } from "../../room/lazy/teams/sides";
import {
  advanceAnyGame,
  advanceSharedBoard,
  type CellsEvent,
  type Game,
  type GameReducer,
} from "../../session/game";

export const raceReducer: GameReducer = {
  advance(game, event, seat, now) {
    switch (event.ev) {
      case "cells":
        return raceMove(game, event, seat, now);
      case "progress":
        return game.race ? { ...game, race: { ...game.race, racers: event.racers } } : game;
      case "finished": {
        const { outcome, ms } = event;
        const whole = outcome === "cleared" && { opened: safeCells(game) };
        const next = withRacers(game, [event.seat], { outcome, ms, ...whole });
        return { ...next, race: next.race && { ...next.race, closes_at_ms: event.closes_at_ms } };
      }
      default:
        return advanceAnyGame(game, event, now);
    }
  },
  participationOf(game, seat) {
    const racer = racerAt(game, seat);
    if (!racer) return "left_out";
    return racer.outcome ? "done" : "in";
  },
  isContest: () => true,
};

export function racerAt(game: Game | null, seat: Seat | null): Progress | undefined {
  return game?.race?.racers.find((racer) => racer.seat === seat);
}

function raceMove(game: Game, event: CellsEvent, seat: Seat | null, now: number): Game {
  const { by, cells, lives, frozen_until_ms } = event;
  const seats = sideAt(game.race?.racers ?? [], by)?.seats ?? [by];
  let next = game;
  if (lives !== undefined) {
    next = withRacers(withRacers(next, seats, { lives }), [by], { frozen_until_ms });
  }
  const [key] = seats;
  const followed = game.boards?.[key];
  if (followed) next = { ...next, boards: { ...game.boards, [key]: withCells(followed, cells) } };
  return seat !== null && seats.includes(seat) ? advanceSharedBoard(next, event, now) : next;
}

function withRacers(game: Game, seats: readonly Seat[], change: Partial<Progress>): Game {
  if (!game.race) return game;
  const racers = game.race.racers.map((one) =>
    seats.includes(one.seat) ? { ...one, ...change } : one,
  );
  return { ...game, race: { ...game.race, racers } };
}
