// The solver's reasons and odds, in plain words and as cells to highlight.
import { type Position, type Rows, symbolAt } from "../board/cells";
import type { Highlight } from "../board/model";
import type { Reason } from "../generated/protocol";
import { t } from "../i18n";

/** More numbers than this are left to the highlights, as a list of them would help nobody. */
const MOST_NAMED = 4;

export const toPosition = ([r, c]: [number, number]): Position => ({ r, c });

export function placeInWords({ r, c }: Position): string {
  return t.value.board.place(r + 1, c + 1);
}

/** What the cell is and why, as whole sentences. `cells` is the board that the reason is about. */
export function explainReason(reason: Reason, cells: Rows): string {
  const words = t.value.reason;
  const { is_mine, rule, given_mines, given_safe } = reason;
  const numbers = reason.numbers
    .map(toPosition)
    .map((at) => words.number(symbolAt(cells, at), placeInWords(at)));
  const [first = "", second = ""] = numbers;
  const all = numbers.length > MOST_NAMED ? words.many(numbers.length) : words.list(numbers);
  const why = {
    number: () => words.one(first, is_mine),
    counter: () => words.counter(is_mine),
    pair: () => words.pair(first, second, is_mine),
    numbers: () => words.several(all, is_mine),
    numbers_and_counter: () => words.withCounter(all, is_mine),
  }[rule]();
  const sentences = [words.verdict(placeInWords(toPosition(reason.cell)), is_mine), why];
  if (given_mines.length + given_safe.length > 0) {
    sentences.push(words.given(given_mines.length, given_safe.length));
  }
  return t.value.board.sentences(sentences);
}

/** The cell first, then the numbers that prove it, then what the proof takes as known. */
export function highlightReason(reason: Reason): Highlight[] {
  const groups = [
    [reason.is_mine ? "mine" : "safe", [reason.cell]],
    ["number", reason.numbers],
    ["known-mine", reason.given_mines],
    ["known-safe", reason.given_safe],
  ] as const;
  return groups.flatMap(([kind, cells]) => cells.map((cell) => ({ ...toPosition(cell), kind })));
}
