import { advanceSharedBoard, type GameReducer } from "../../session/game";

export const huntReducer: GameReducer = {
  advance(game, event, _seat, now) {
    const next = advanceSharedBoard(game, event, now);
    if (!("hunt" in event)) return next;
    // A mistake opens its cell, but a mine that was dug is nobody's.
    const isMistake = event.ev === "cells" && event.frozen_until_ms !== undefined;
    const isDug = isMistake && event.cells[0]?.[2] === "X";
    return { ...next, owners: isDug ? game.owners : next.owners, hunt: event.hunt };
  },
  participationOf({ hunt }, seat) {
    const own = hunt?.hunters.find((one) => one.seat === seat);
    if (!own) return "left_out";
    return own.left ? "done" : "in";
  },
  isContest: () => true,
};
