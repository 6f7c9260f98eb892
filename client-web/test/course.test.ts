import { expect, test } from "vitest";
import { ORDER, STEPS } from "../src/pages/learn/course/lessons";
import { cellsWith, remaining, visible } from "../src/pages/learn/course/play";
import { afterMove, begin } from "../src/pages/learn/course/useLesson";
import { words as en } from "../src/pages/learn/course/words/en";
import { words as zh } from "../src/pages/learn/course/words/zh";

test.each([en, zh])("each step has words, and a reason if it hides its answer", ({ lessons }) => {
  expect([...ORDER].sort()).toEqual(Object.keys(STEPS).sort());
  for (const lesson of ORDER) {
    const hasReason = lessons[lesson].steps.map(({ why }) => Boolean(why));
    expect(hasReason, lesson).toEqual(STEPS[lesson].map(({ isGuided }) => !isGuided));
  }
});

test.each(ORDER)("in %s, no dig or flag but those asked for changes anything", (lesson) => {
  const steps = STEPS[lesson];
  let state = begin(steps, 0);
  while (!state.isDone || state.index < steps.length - 1) {
    if (state.isDone) state = begin(steps, state.index + 1);
    const { flag, dig, chord, guess } = remaining(steps[state.index], state.board);
    const asked = Object.entries({ flag, reveal: [...dig, ...guess], chord }).flatMap(
      ([op, cells]) => cells.map((at) => ({ op, ...at })),
    );
    const covered = cellsWith(visible(state.board), ".");
    const moves = ["flag", "reveal"].flatMap((op) => covered.map((at) => ({ op, ...at })));
    const taken = moves.filter((move) => {
      const after = afterMove(steps, state, move);
      if (after.slip) expect([after.board, after.index]).toEqual([state.board, state.index]);
      return !after.slip;
    });
    expect(taken).toEqual(asked.filter(({ op }) => op !== "chord"));
    state = afterMove(steps, state, asked[0]);
    expect(state.slip).toBeUndefined();
  }
});

test.each([
  ["one-one", 0, "flag", 2, 2, "flagsSafe"],
  ["one-one", 0, "reveal", 2, 1, "unproven"],
  ["one-one", 0, "reveal", 3, 4, "elsewhere"],
  ["flags", 0, "clear", 2, 2, "flagIsRight"],
  ["flags", 0, "chord", 1, 2, undefined],
  ["chords", 0, "reveal", 3, 3, "notAChord"],
  ["guessing", 0, "reveal", 0, 4, "riskier"],
  ["saving-clicks", 2, "flag", 2, 2, "needlessFlag"],
  ["saving-clicks", 2, "reveal", 2, 2, "digsMine"],
])("%s, step %i: %s at %i, %i is %s", (lesson, index, op, r, c, slip) => {
  const steps = STEPS[lesson];
  expect(afterMove(steps, begin(steps, index), { op, r, c }).slip?.kind).toBe(slip);
});
