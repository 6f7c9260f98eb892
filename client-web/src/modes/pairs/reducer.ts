import { advanceSharedBoard, type GameReducer } from "../../session/game";

export const pairsReducer: GameReducer = {
  advance(game, event, _seat, now) {
    const next = advanceSharedBoard(game, event, now);
    return "pairs" in event && event.pairs ? { ...next, pairs: event.pairs } : next;
  },
  participationOf({ pairs }, seat) {
    const hand = pairs?.hands.find((one) => one.seat === seat);
    if (!hand) return "left_out";
    return hand.left ? "done" : "in";
  },
  isContest: ({ pairs }) => (pairs?.hands.length ?? 0) > 1,
  foresee(covered, [seat, rival]) {
    if (seat === undefined || rival !== undefined) return undefined;
    const hands = [{ seat, found: "", place: 1, left: false }];
    return { ...covered, pairs: { turn: seat, turn_ends_ms: null, moves: 0, hands } };
  },
};
