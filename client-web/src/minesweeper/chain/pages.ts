// A chain of reasons as pages: first where to look, then one argument at a time.

import { isOpen, neighbours, type Position, type Rows, sizeOf, symbolAt } from "../../board/cells";
import type { Highlight } from "../../board/model";
import type { Reason } from "../../generated/protocol";
import { placeInWords, toPosition } from "../reason";
import { chainWords } from "./words";

/** Counting mines rests on every mine that is known. Past this many arguments they share a page. */
const MOST_BEFORE_COUNTING = 4;
/** A screen reader is told this many places of each shape. */
const MOST_PLACES = 8;

type Cell = Reason["cell"];
/** Steps that follow from the same numbers in the same way. */
type Argument = [Reason, ...Reason[]];

/** Its words are functions, so that they follow a change of language. */
export interface ChainPage {
  highlights: Highlight[];
  title(): string;
  sentences(): string[];
}

/** `cells` is the board that the steps are about. */
export function pagesOf(steps: readonly Reason[], cells: Rows): ChainPage[] {
  const all = argumentsOf(steps);
  const last = all.at(-1);
  if (!last) return [];
  const gathers = last[0].pattern === "counting" && all.length > MOST_BEFORE_COUNTING + 1;
  const shown = gathers ? [last] : all;
  return [
    lookPage(shown.flat(), cells),
    ...(gathers ? [gatheredPage(all.slice(0, -1).flat())] : []),
    ...shown.map((argument) => argumentPage(argument, cells)),
  ];
}

/** Where the page's shapes are, for those who can't see them. */
export function placesOf({ highlights }: ChainPage): string[] {
  const words = chainWords.value;
  const kinds = new Set(highlights.map(({ kind }) => kind));
  return [...kinds].flatMap((kind) => {
    if (kind === "guess" || kind === "asked") return [];
    const shape = words.shapes[kind === "number" && kinds.has("other-number") ? "solid" : kind];
    const places = highlights.filter((at) => at.kind === kind).map(placeInWords);
    const more = Math.max(0, places.length - MOST_PLACES);
    return words.shapeAt(shape, places.slice(0, MOST_PLACES), more);
  });
}

function argumentsOf(steps: readonly Reason[]): Argument[] {
  const key = ({ rule, numbers, is_mine }: Reason): string => `${rule} ${numbers} ${is_mine}`;
  const found: Argument[] = [];
  for (const step of steps) {
    const latest = found.at(-1);
    if (latest && key(latest[0]) === key(step)) latest.push(step);
    else found.push([step]);
  }
  return found;
}

function marks(kind: Highlight["kind"], cells: readonly Cell[]): Highlight[] {
  return cells.map((cell) => ({ ...toPosition(cell), kind }));
}

function conclusions(steps: readonly Reason[]): Highlight[] {
  return steps.flatMap(({ is_mine, cell }) => marks(is_mine ? "mine" : "safe", [cell]));
}

function hasWrongFlag(steps: readonly Reason[], cells: Rows): boolean {
  return steps.some(({ is_mine, cell }) => !is_mine && symbolAt(cells, toPosition(cell)) === "F");
}

function lookPage(steps: readonly Reason[], cells: Rows): ChainPage {
  const numbers = new Map(steps.flatMap((step) => step.numbers).map((cell) => [`${cell}`, cell]));
  return {
    highlights: marks("number", [...numbers.values()]),
    title: () => chainWords.value.whereToLook,
    sentences: () => {
      const words = chainWords.value;
      return [
        hasWrongFlag(steps, cells) && words.suspectFlag,
        numbers.size > 0 && words.look(numbers.size),
        steps.some(({ pattern }) => pattern === "counting") && words.lookAtCounter,
      ].filter((sentence) => sentence !== false);
    },
  };
}

function gatheredPage(steps: readonly Reason[]): ChainPage {
  const mines = steps.filter(({ is_mine }) => is_mine).length;
  return {
    highlights: conclusions(steps),
    title: () => chainWords.value.provenMines,
    sentences: () => [chainWords.value.gathered(mines, steps.length - mines)],
  };
}

function argumentPage(steps: Argument, cells: Rows): ChainPage {
  const [step] = steps;
  const { rule, numbers, given_mines, given_safe, pattern, reduced } = step;
  const cited: Highlight[] =
    rule === "pair"
      ? [
          ...marks("number", numbers.slice(0, 1)),
          ...marks("other-number", numbers.slice(1)),
          ...compare(step, cells).shared.map((at) => ({ ...at, kind: "shared" as const })),
        ]
      : marks("number", numbers);
  return {
    highlights: [
      ...conclusions(steps),
      ...cited,
      ...marks("known-mine", given_mines),
      ...marks("known-safe", given_safe),
    ],
    title: () => {
      const words = chainWords.value;
      return reduced ? words.reduced(words.patterns[pattern]) : words.patterns[pattern];
    },
    sentences: () => {
      const words = chainWords.value;
      return [
        given_mines.length > 0 && words.givenMines,
        given_safe.length > 0 && words.givenSafe,
        explain(step, words.so(steps.length, step.is_mine), cells),
        hasWrongFlag(steps, cells) && words.wrongFlag,
      ].filter((sentence) => sentence !== false);
    },
  };
}

function explain(step: Reason, so: string, cells: Rows): string {
  const words = chainWords.value;
  const [first = "", second = ""] = step.numbers.map((cell) => symbolAt(cells, toPosition(cell)));
  switch (step.rule) {
    case "number":
      return (step.is_mine ? words.needsAll : words.hasAll)(first, so);
    case "pair": {
      const { sharedMines, own } = compare(step, cells);
      return (step.is_mine ? words.pairMine : words.pairSafe)(first, second, sharedMines, own, so);
    }
    case "counter":
      return words.counter(step.is_mine, so);
    case "numbers":
      return words.several(so);
    case "numbers_and_counter":
      return words.withCounter(step.numbers.length > 0, so);
  }
}

interface Comparison {
  /** The covered cells that both numbers touch, and the mines among them. */
  shared: Position[];
  sharedMines: number;
  /** How many other cells of the first number can hold a mine. */
  own: number;
}

function compare({ numbers, given_safe }: Reason, cells: Rows): Comparison {
  const [more = { r: 0, c: 0 }, fewer = more] = numbers.map(toPosition);
  const near = neighbours(sizeOf(cells), more).filter((at) => !isOpen(symbolAt(cells, at)));
  const covered = near.filter((at) => symbolAt(cells, at) !== "X");
  const isShared = ({ r, c }: Position): boolean =>
    Math.abs(r - fewer.r) <= 1 && Math.abs(c - fewer.c) <= 1;
  const isSafe = (at: Position): boolean => given_safe.some(([r, c]) => r === at.r && c === at.c);
  const own = covered.filter((at) => !isShared(at) && !isSafe(at)).length;
  const needs = Number(symbolAt(cells, more)) - (near.length - covered.length);
  return { shared: covered.filter(isShared), sharedMines: needs - own, own };
}
