// What is heard of a game of Pairs: its sounds, and a screen reader's words.
import { announce, answer } from "../board/announce";
import type { PairsView, ServerEvent } from "../generated/protocol";
import type { Visit } from "../room/visit";
import type { RoomState } from "../session/state";
import { playSound } from "../sound";
import { preciseTime } from "../ui/format";
import { cardInWords, FACE_DOWN, faceInWords, pairsFound, unmatchedCards, verdict } from "./play";
import { pairsWords } from "./words";

type Cells = Extract<ServerEvent, { ev: "cells" }>;

export function turnInWords(visit: Visit, { turn, hands }: PairsView): string {
  if (turn === null || hands.length === 1) return "";
  const words = pairsWords.value;
  return turn === visit.state.seat ? words.yourTurn : words.turnOf(visit.nameOf(turn));
}

export function narratePairs(visit: Visit, event: ServerEvent, before: RoomState): void {
  // What was missed while away is history, and the cards show where it led.
  if (before.link.status !== "live") return;
  if (event.ev === "over" && event.pairs) {
    const { result, ms, pairs } = event;
    const title = verdict(result, pairs, (seat) => visit.nameOf(seat));
    announce(`${title} ${preciseTime(ms)}, ${pairsWords.value.movesCount(pairs.moves)}`);
    if (result === "won" || result === "lost") playSound(result === "won" ? "win" : "lose");
  }
  const { board, pairs } = before.game ?? {};
  if (event.ev !== "cells" || !event.pairs || !board || !pairs) return;
  const [card] = event.cells;
  if (card && card[2] !== FACE_DOWN) {
    const isMatch = pairsFound(event.pairs) > pairsFound(pairs);
    tellOfCard(
      visit,
      event,
      isMatch ? "match" : event.pairs.moves > pairs.moves ? "mismatch" : null,
    );
    return;
  }
  const name = visit.nameOf(event.by);
  const hasLeft = event.pairs.hands.some(({ seat, left }) => seat === event.by && left);
  const hasPassed = event.pairs.turn !== pairs.turn;
  if (hasLeft && !hasPassed) announce(pairsWords.value.left(name));
  else if (!hasLeft && unmatchedCards(board, pairs) < 2) announce(pairsWords.value.timedOut(name));
  if (hasPassed && event.pairs.turn === before.seat) playSound("ping");
}

function tellOfCard(visit: Visit, { by, cells }: Cells, move: "match" | "mismatch" | null): void {
  const words = pairsWords.value;
  const outcome = move ? ` ${words[move]}` : "";
  const isOwn = by === visit.state.seat;
  for (const [r, c, symbol] of cells) {
    if (isOwn) answer(`${faceInWords(symbol)}.${outcome}`);
    else announce(`${words.turned(visit.nameOf(by), cardInWords(symbol, { r, c }))}.${outcome}`);
  }
  playSound(move === "match" ? "flood" : move ? "unflag" : "open", isOwn ? 1 : 0.6);
}
