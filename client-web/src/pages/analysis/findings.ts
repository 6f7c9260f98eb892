// An analysis as shapes for the board, and as sentences.
import type { Position as Place } from "../../board/cells";
import type { Highlight } from "../../board/model";
import { chanceInWords } from "../../board/odds";
import type { PositionAnalysis } from "../../generated/protocol";
import { placeInWords, toPosition } from "../../minesweeper/reason";
import { analysisWords } from "./words";

/** Each shape is an element. Past this many, the odds of 0 and 100 alone mark the proven cells. */
const MOST_SHAPES = 500;
const MOST_PLACES = 8;

export function chanceAt({ p }: PositionAnalysis, { r, c }: Place): number | null {
  return p[r]?.[c] ?? null;
}

function cellsWith({ p }: PositionAnalysis, chance: number): Place[] {
  return p.flatMap((row, r) => row.flatMap((found, c) => (found === chance ? [{ r, c }] : [])));
}

export function shapesOf(answer: PositionAnalysis): Highlight[] {
  const shaped = (kind: Highlight["kind"], cells: Place[]): Highlight[] =>
    cells.length > MOST_SHAPES ? [] : cells.map((at) => ({ ...at, kind }));
  const { clash, guess } = answer;
  return [
    ...shaped("number", clash?.kind === "numbers" ? clash.numbers.map(toPosition) : []),
    ...shaped("safe", cellsWith(answer, 0)),
    // A full diamond would hide the 100.
    ...shaped("known-mine", cellsWith(answer, 1)),
    ...shaped("guess", guess ? [toPosition(guess)] : []),
  ];
}

/** The first sentence is the verdict. */
export function sentencesOf(answer: PositionAnalysis): string[] {
  const words = analysisWords.value;
  const { clash, guess, mines, complete } = answer;
  if (clash?.kind === "mine_count")
    return [words.impossible, words.wrongCount(mines, clash.allowed)];
  if (clash) {
    const places = clash.numbers.slice(0, MOST_PLACES).map(toPosition).map(placeInWords);
    return [words.impossible, words.clash(clash.numbers.length, places)];
  }
  const [safe, proven] = [cellsWith(answer, 0).length, cellsWith(answer, 1).length];
  const risk = guess && chanceAt(answer, toPosition(guess));
  const bestGuess =
    guess && words.guess(placeInWords(toPosition(guess)), risk ? chanceInWords(risk) : undefined);
  return [
    safe > 0 ? words.safe(safe) : guess ? words.noneSafe : words.cleared,
    bestGuess,
    proven > 0 && words.mines(proven),
    !complete && words.incomplete,
  ].filter((sentence) => typeof sentence === "string");
}
