import { expect, test } from "vitest";
import { canBeMade, STYLES, withStyle } from "../src/modes/coop/solo/choices";
import { msBehind, splitsOf } from "../src/modes/coop/solo/figures/pace";
import { withGame } from "../src/modes/coop/solo/sitting";

const opening = (ms, symbols) => ({ ms, cells: [...symbols].map((symbol) => [0, 0, symbol]) });

test("the pace compares the moments at which as many cells were open", () => {
  const moves = [opening(0, "001"), opening(500, "F"), opening(2000, "2"), opening(5000, "11")];
  const best = splitsOf({ moves });
  expect(best).toEqual([0, 0, 0, 2000, 5000, 5000]);
  expect(msBehind(best, 4, 1200, 1200)).toBe(-800);
  expect(msBehind(best, 4, 1200, 4000), "the best game paused here too").toBe(-800);
  expect(msBehind(best, 4, 1200, 6500)).toBe(1500);
  expect(msBehind(best, 6, 4700, 4700), "a win is ahead by what it saved").toBe(-300);
});

test("a sitting counts each game from its first reveal, by board, until a long break", () => {
  const game = (result, ms, more = {}) => ({
    ...{ result, ms, stats: { solved_bbbv: 10, effective_clicks: 1 } },
    ...more,
  });
  const games = [
    ["small", game("won", 9000)],
    ["small", game("won", 4000, { hinted: true })],
    ["small", game("aborted", 1000)],
    ["small", game("aborted", 0, { stats: undefined })],
    ["large", game("lost", 2000)],
  ];
  const empty = { endedAt: 0, byBoard: {} };
  const sitting = games.reduce((sum, [board, one]) => withGame(sum, board, one, 60_000), empty);
  expect(sitting.byBoard).toEqual({
    small: { games: 3, wins: 2, ms: 14_000, wonMs: 13_000, solvedBbbv: 30, bestMs: 9000 },
    large: { games: 1, wins: 0, ms: 2000, wonMs: 0, solvedBbbv: 10 },
  });
  const later = (ms) => withGame(sitting, "large", game("lost", ms), 2 * 3_600_000).byBoard;
  expect(Object.keys(later(1000))).toEqual(["large"]);
  expect(later(90 * 60_000).large.games, "a long game is no break").toBe(2);
});

test("a custom board offers only the difficulties that it can have", () => {
  const possible = (rows, cols, mines) =>
    STYLES.filter((style) => canBeMade(withStyle({ rows, cols, mines }, style, "opening")));
  expect(possible(9, 9, 10)).toEqual(STYLES);
  expect(possible(5, 5, 3)).toEqual(["classic", "no_guess", "easy", "medium"]);
  expect(possible(9, 9, 60)).toEqual(["classic"]);
});
