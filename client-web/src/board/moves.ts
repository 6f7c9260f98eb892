import {
  isOpen,
  isOpenable,
  type Move,
  neighbours,
  type Position,
  type Rows,
  samePosition,
  sizeOf,
  symbolAt,
} from "./cells";
import type { Gesture, Press } from "./gestures";

export interface PlayStyle {
  readonly questionMarks: boolean;
  readonly chordOnClick: boolean;
  readonly chordOnDoubleClick: boolean;
  readonly flagMode: boolean;
}

/** What a gesture does to a covered cell, and whether it chords on an open one. */
interface Meaning {
  readonly covered: "dig" | "mark" | null;
  readonly chords: boolean;
}

function meaningOf(gesture: Gesture, style: PlayStyle): Meaning {
  switch (gesture) {
    case "click":
      return { covered: "dig", chords: style.chordOnClick };
    case "doubleClick":
      return { covered: "dig", chords: style.chordOnClick || style.chordOnDoubleClick };
    case "rightClick":
      return { covered: "mark", chords: false };
    case "middleClick":
      return { covered: null, chords: true };
    case "altClick":
      return { covered: null, chords: false };
    case "tap":
      return { covered: style.flagMode ? "mark" : "dig", chords: true };
    case "longPress":
      return { covered: style.flagMode ? "dig" : "mark", chords: true };
    case "digAgain":
      return { covered: "dig", chords: false };
    case "primaryKey":
      return { covered: "dig", chords: true };
    case "secondaryKey":
      return { covered: "mark", chords: true };
  }
}

/** The move that a gesture makes, or null where it could change nothing. */
export function moveFor(
  { gesture, at }: Press,
  cells: Rows,
  pending: readonly Move[],
  style: PlayStyle,
): Move | null {
  const { covered, chords } = meaningOf(gesture, style);
  const symbol = symbolAt(cells, at);
  if (isOpen(symbol) || isBeingDug(at, pending)) {
    // A gesture that digs can't be meant as a chord on a number that hasn't appeared yet.
    const meant = chords && (isOpen(symbol) || covered === null);
    return meant && openableAround(cells, at).length > 0 ? { op: "chord", ...at } : null;
  }
  if (covered === "dig" && isOpenable(symbol)) return { op: "reveal", ...at };
  if (covered !== "mark") return null;
  if (symbol === ".") return { op: "flag", ...at };
  if (symbol === "F") return { op: style.questionMarks ? "question" : "clear", ...at };
  return symbol === "?" ? { op: "clear", ...at } : null;
}

/**
 * What to send for a gesture that makes no move, so that it counts as a click. A teammate may
 * change the cell first, so this is never a dig on a flag, nor a flag on a number.
 */
export function wastedMove(
  { gesture, at }: Press,
  cells: Rows,
  pending: readonly Move[],
  style: PlayStyle,
): Move {
  const { covered, chords } = meaningOf(gesture, style);
  const open = isOpen(symbolAt(cells, at));
  const unchorded = open ? !chords : isBeingDug(at, pending);
  const op = !unchorded ? "chord" : covered === "dig" ? "reveal" : "clear";
  return { op, ...at, wasted: true };
}

/** Whether the server will have opened the cell by the time the next move arrives. */
function isBeingDug(at: Position, pending: readonly Move[]): boolean {
  return pending.some((move) => move.op === "reveal" && samePosition(move, at));
}

/** The cells that sink while a gesture is held. */
export function cellsPressedBy({ gesture, at }: Press, cells: Rows, style: PlayStyle): Position[] {
  const { covered, chords } = meaningOf(gesture, style);
  const symbol = symbolAt(cells, at);
  const area = gesture === "middleClick" || (chords && isOpen(symbol));
  const own = (area || covered === "dig") && isOpenable(symbol) ? [at] : [];
  return area ? [...own, ...openableAround(cells, at)] : own;
}

/** The cells that an unanswered move is expected to open. */
export function cellsOpenedBy(move: Move, cells: Rows): Position[] {
  const symbol = symbolAt(cells, move);
  if (move.op === "reveal") return isOpenable(symbol) ? [move] : [];
  const matched = move.op === "chord" && symbol === String(minesMarkedAround(cells, move));
  return matched ? openableAround(cells, move) : [];
}

/** Flags, and mines that have exploded or been claimed, which a chord counts alike. */
export function minesMarkedAround(cells: Rows, at: Position): number {
  return neighbours(sizeOf(cells), at).filter((near) => /[FXCRB]/.test(symbolAt(cells, near)))
    .length;
}

function openableAround(cells: Rows, at: Position): Position[] {
  return neighbours(sizeOf(cells), at).filter((near) => isOpenable(symbolAt(cells, near)));
}
