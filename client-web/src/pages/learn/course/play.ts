// Playing a lesson's step: which moves are right, and what they do to its board.
import {
  isOpenable,
  type Move,
  neighbours,
  type Position,
  type Rows,
  samePosition,
  sizeOf,
  symbolAt,
  withCells,
} from "../../../board/cells";
import { cellsOpenedBy } from "../../../board/moves";
import type { Step } from "./lessons";

/** Why a move isn't taken. Each has its explanation in the catalogue. */
export type Slip =
  | "notTheStart"
  | "digsMine"
  | "flagsSafe"
  | "unproven"
  | "elsewhere"
  | "alreadyOpen"
  | "flagIsRight"
  | "needlessFlag"
  | "notAChord"
  | "smallerChord"
  | "riskier"
  | "notAChoice";

/** The cells of a drawing that hold one of `symbols`. */
export function cellsWith(drawing: Rows, symbols: string): Position[] {
  return drawing.flatMap((row, r) =>
    [...row].flatMap((symbol, c) => (symbols.includes(symbol) ? [{ r, c }] : [])),
  );
}

/** A lesson's board as the player sees it. */
export const visible = (board: Rows): Rows => board.map((row) => row.replaceAll("*", "."));

export interface Remaining {
  flag: Position[];
  dig: Position[];
  chord: Position[];
  /** Any one of these will do. */
  guess: Position[];
}

export function remaining({ task }: Step, board: Rows): Remaining {
  const cells = visible(board);
  const isCovered = (at: Position): boolean => isOpenable(symbolAt(cells, at));
  const opensCells = (at: Position): boolean =>
    cellsOpenedBy({ op: "chord", ...at }, cells).length > 0;
  return {
    flag: cellsWith(task, "F").filter(isCovered),
    dig: cellsWith(task, "D").filter(isCovered),
    chord: cellsWith(task, "C").filter(opensCells),
    guess: cellsWith(task, "G"),
  };
}

/** Null if the step asks for this move. */
export function slipIn(move: Move, { task, usesCounter, odds }: Step, board: Rows): Slip | null {
  const asked = symbolAt(task, move);
  const [chord] = cellsWith(task, "C");
  if (cellsWith(board, "012345678").length === 0) {
    return asked === "D" && move.op === "reveal" ? null : "notTheStart";
  }
  if (move.op === "clear" || move.op === "question") return "flagIsRight";
  if (chord) {
    if (move.op === "chord" && samePosition(move, chord)) return null;
    return move.op === "chord" && asked === "#" ? "smallerChord" : "notAChord";
  }
  if (move.op === "chord") {
    const opened = cellsOpenedBy(move, visible(board));
    const isAsked = opened.length > 0 && opened.every((at) => symbolAt(task, at) === "D");
    return isAsked ? null : "alreadyOpen";
  }
  if (odds) return move.op === "flag" ? "notAChoice" : asked === "G" ? null : "riskier";
  if (asked === "D") return move.op === "reveal" ? null : "flagsSafe";
  if (asked === "F") return move.op === "flag" ? null : "digsMine";
  if (asked === "-") return move.op === "flag" ? "needlessFlag" : "digsMine";
  const isFramed = neighbours(sizeOf(task), move).some((near) => symbolAt(task, near) === "#");
  return isFramed || usesCounter ? "unproven" : "elsewhere";
}

/** The board after a move that hits no mine. */
export function played(move: Move, board: Rows): Rows {
  if (move.op === "flag") return withCells(board, [[move.r, move.c, "F"]]);
  return cellsOpenedBy(move, visible(board)).reduce(opened, board);
}

function opened(board: Rows, at: Position): Rows {
  if (symbolAt(board, at) !== ".") return board;
  const around = neighbours(sizeOf(board), at);
  const mines = around.filter((near) => /[*F]/.test(symbolAt(board, near))).length;
  const after = withCells(board, [[at.r, at.c, String(mines)]]);
  return mines === 0 ? around.reduce(opened, after) : after;
}

/** The step's odds as the board takes them. */
export function oddsOf({ odds }: Step): (number | null)[][] | undefined {
  const chance = (percent: string): number | null =>
    percent === "-" ? null : Number(percent) / 100;
  return odds?.map((row) => row.trim().split(/ +/).map(chance));
}
