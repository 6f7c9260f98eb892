// A pointer's path: gathering one during play, and finding its place at any moment of a replay.
import type { Position } from "../../board/cells";

/** `x` and `y` are in sixteenths of a cell. */
export type Point = [ms: number, x: number, y: number];

export const CELL_PIXELS = 16;
/** The most that the server takes. */
export const MOST_POINTS = 10_000;
/** About one point a frame, however often the mouse reports. */
const GAP_MS = 16;
/** A pointer at rest sends nothing, so it stays put until this long before its next point. */
const GLIDE_MS = 40;

/** Gathers one game's path on the page's clock, and puts it on the game's at the end. */
export class PathRecorder {
  #points: Point[] = [];
  #gapMs = GAP_MS;
  /** For each move: when the page made it, and what the game's clock read as it arrived. */
  #moves: [pageMs: number, gameMs: number][] = [];

  /** Until the game `hasBegun`, only the pointer's latest place is kept. */
  note(pageMs: number, { r, c }: Position, hasBegun: boolean): void {
    if (!hasBegun && this.#moves.length === 0) this.#points = [];
    const beforeLast = this.#points.at(-2);
    if (beforeLast && pageMs - beforeLast[0] < this.#gapMs) this.#points.pop();
    if (this.#points.length === MOST_POINTS) {
      this.#points = this.#points.filter((_, nth) => nth % 2 === 0);
      this.#gapMs *= 2;
    }
    this.#points.push([pageMs, Math.floor(c * CELL_PIXELS), Math.floor(r * CELL_PIXELS)]);
  }

  noteMove(pageMs: number, gameMs: number): void {
    this.#moves.push([pageMs, gameMs]);
  }

  /**
   * Ends the game, and gives its path. Each point is timed by the move that follows it, so that
   * the pointer reaches a cell as it opens although the network's delay varies.
   */
  finish(): Point[] {
    const path: Point[] = [];
    let next = 0;
    for (const [pageMs, x, y] of this.#points) {
      while (next < this.#moves.length - 1 && (this.#moves[next]?.[0] ?? 0) < pageMs) next++;
      const move = this.#moves[next];
      if (!move) break;
      const earliest = path.at(-1)?.[0] ?? 0;
      const ms = Math.max(Math.round(move[1] + pageMs - move[0]), earliest);
      if (ms === earliest) path.pop();
      path.push([ms, x, y]);
    }
    // The next game's first click may come with no movement.
    [this.#points, this.#moves, this.#gapMs] = [this.#points.slice(-1), [], GAP_MS];
    return path;
  }
}

/** The points from `fromMs` to `toMs`. The last is the pointer's place then, if it has had any. */
export function trailOf(path: readonly Point[], fromMs: number, toMs: number): Point[] {
  const end = path.findLastIndex(([ms]) => ms <= toMs);
  const [last, next] = [path[end], path[end + 1]];
  if (!last) return [];
  const start = path.findLastIndex(([ms]) => ms <= fromMs);
  const trail = path.slice(Math.max(start, 0), end + 1);
  if (!next) return trail;
  const leavesAt = Math.max(last[0], next[0] - GLIDE_MS);
  const share = (toMs - leavesAt) / (next[0] - leavesAt);
  if (share <= 0) return trail;
  const along = (axis: 1 | 2): number => last[axis] + share * (next[axis] - last[axis]);
  return [...trail, [toMs, along(1), along(2)]];
}
