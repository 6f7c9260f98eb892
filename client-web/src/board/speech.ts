import type { SharedWords } from "../base/words";
import { isOpen, type Position, type Rows, samePosition, symbolAt } from "./cells";
import type { Change } from "./changes";
import type { BoardModel } from "./model";
import { seatStyle } from "./seats";
import { placeOf } from "./turned";
import type { Point } from "./viewport";

export type Words = SharedWords["board"];

/** Other players' moves are gathered for this long, and then said in one line. */
export const DIGEST_MS = 4000;
/** With more players than this in a digest, it gives only their totals. */
const MOST_NAMED = 3;

/** Clockwise from the top, in the order of the catalogue's `directions`. */
const AROUND: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

export function nameOf(model: BoardModel, seat: number): string {
  return model.names?.get(seat) ?? seatStyle(seat).label;
}

function stateOf(words: Words, symbol: string): string {
  return words.states[symbol] ?? symbol;
}

/** The state comes first, since someone crossing the board seldom waits for the rest. */
export function describeCell(words: Words, cells: Rows, at: Position): string {
  return words.cell(stateOf(words, symbolAt(cells, at)), placeOf(words, at));
}

/** Neighbours grouped by state. Directions are the screen's, which `toBoard` turns into steps. */
export function describeNeighbours(
  words: Words,
  cells: Rows,
  at: Position,
  toBoard: (step: Point) => Position,
): string {
  const groups = new Map<string, string[]>();
  AROUND.forEach((direction, index) => {
    const step = toBoard(direction);
    const symbol = symbolAt(cells, { r: at.r + step.r, c: at.c + step.c });
    if (symbol) groups.set(symbol, [...(groups.get(symbol) ?? []), words.directions[index] ?? ""]);
  });
  return words.sentences(
    [...groups]
      .sort(([a], [b]) => Number(isOpen(a)) - Number(isOpen(b)) || (a < b ? -1 : 1))
      .map(([symbol, directions]) => words.group(stateOf(words, symbol), directions)),
  );
}

export interface Voice {
  words(): Words;
  /** Says the result of what the player just did, interrupting the previous result. */
  answer(text: string): void;
  /** Says something when the screen reader is free. */
  announce(text: string): void;
}

/** Says the player's own moves at once, a sentence each, and everyone else's in digests. */
export class Narrator {
  private readonly tallies = new Map<number | undefined, { opened: number; flagged: number }>();
  /** Each player's latest blast and ping, by kind and seat. */
  private readonly news = new Map<string, string>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private model: BoardModel | undefined;

  constructor(private readonly voice: Voice) {}

  moved(change: Change, model: BoardModel, aim: Position | null): void {
    const words = this.voice.words();
    const { seat, opened, flagged, exploded } = change;
    if (change.own) {
      this.voice.answer(describeOwnMove(words, change, model.cells, aim));
      return;
    }
    if (exploded[0]) {
      const name = seat === undefined ? words.someone : nameOf(model, seat);
      this.news.set(`blast ${seat}`, words.theyHitMine(name, placeOf(words, exploded[0])));
    }
    if (opened.length + flagged.length > 0) {
      const tally = this.tallies.get(seat) ?? { opened: 0, flagged: 0 };
      tally.opened += opened.length;
      tally.flagged += flagged.length;
      this.tallies.set(seat, tally);
    }
    this.speakWhenDue(model);
  }

  pinged(seat: number, at: Position, model: BoardModel): void {
    const words = this.voice.words();
    this.news.set(`ping ${seat}`, words.pinged(nameOf(model, seat), placeOf(words, at)));
    this.speakWhenDue(model);
  }

  /** Drops what hasn't been said, which a result or a new game makes stale. */
  hush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.tallies.clear();
    this.news.clear();
  }

  /** If nothing was said lately, the first change is announced at once. */
  private speakWhenDue(model: BoardModel): void {
    this.model = model;
    if (this.timer === undefined) this.speak();
  }

  private speak(): void {
    const words = this.voice.words();
    const lines = [...[...this.news.values()].slice(-MOST_NAMED), ...this.describeTallies(words)];
    this.hush();
    if (lines.length === 0) return;
    this.voice.announce(words.sentences(lines));
    this.timer = setTimeout(() => this.speak(), DIGEST_MS);
  }

  private describeTallies(words: Words): string[] {
    const { model, tallies } = this;
    if (tallies.size > MOST_NAMED) {
      const total = (key: "opened" | "flagged"): number =>
        [...tallies.values()].reduce((sum, tally) => sum + tally[key], 0);
      return [words.theyMoved(words.players(tallies.size), total("opened"), total("flagged"))];
    }
    return [...tallies].map(([seat, { opened, flagged }]) => {
      const name = model && seat !== undefined ? nameOf(model, seat) : words.someone;
      return words.theyMoved(name, opened, flagged);
    });
  }
}

function describeOwnMove(words: Words, change: Change, cells: Rows, aim: Position | null): string {
  const { opened, exploded, flagged, unflagged } = change;
  const lines = exploded.slice(0, 1).map((at) => words.youHitMine(placeOf(words, at)));
  if (opened.length > 1) lines.push(words.youOpened(opened.length));
  const single = opened.length === 1 ? opened[0] : (flagged[0] ?? unflagged[0]);
  const detail = single ?? opened.find((at) => samePosition(at, aim));
  if (detail) lines.push(describeCell(words, cells, detail));
  return words.sentences(lines);
}
