// Counts and descriptions of a game of Pairs.

import { t } from "../../base/words";
import type { Position, Rows } from "../../board/cells";
import type { GameResult, PairsView, Seat } from "../../generated/protocol";
import { turnWords } from "../../room/lazy/turns/words";
import { faceName } from "./faces";
import { pairsWords } from "./words";

export const FACE_DOWN = ".";

export function pairsFound({ hands }: PairsView): number {
  return hands.reduce((sum, { found }) => sum + found.length, 0);
}

/** The cards that are face up without being matched: none, one, or the two of a mismatch. */
export function unmatchedCards(board: Rows, pairs: PairsView): number {
  return board.join("").replaceAll(FACE_DOWN, "").length - 2 * pairsFound(pairs);
}

export function faceInWords(symbol: string): string {
  const words = pairsWords.value;
  return symbol === FACE_DOWN ? words.faceDown : words.faces[faceName(symbol)];
}

export function cardInWords(symbol: string, { r, c }: Position, isMatched = false): string {
  const { cell, place } = t.value.board;
  const face = faceInWords(symbol);
  return cell(isMatched ? pairsWords.value.matched(face) : face, place(r + 1, c + 1));
}

/** The headline of a finished game, for a viewer with this `result`. */
export function verdict(
  result: GameResult,
  { hands }: PairsView,
  nameOf: (seat: Seat) => string,
): string {
  const words = pairsWords.value;
  const [winner, equal] = hands.filter(({ place }) => place === 1);
  if (result === "aborted" || !winner) return t.value.room.results.aborted;
  if (hands.length === 1) return words.cleared;
  if (equal) return t.value.room.results.draw;
  return result === "won" ? turnWords.value.won : turnWords.value.winner(nameOf(winner.seat));
}
