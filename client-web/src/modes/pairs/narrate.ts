// Sounds and screen reader announcements for a game of Pairs.
import { announce, announceNow } from "../../base/announce";
import { preciseTime } from "../../base/format";
import { playSound } from "../../base/sound";
import type { ServerEvent } from "../../generated/protocol";
import { turnWords } from "../../room/lazy/turns/words";
import type { RoomStore } from "../../room/store";
import type { CellsEvent } from "../../session/game";
import type { RoomState } from "../../session/state";
import {
  cardInWords,
  FACE_DOWN,
  faceInWords,
  pairsFound,
  unmatchedCards,
  verdict,
} from "./describe";
import { pairsWords } from "./words";

export function narratePairs(store: RoomStore, event: ServerEvent, before: RoomState): void {
  // Events that are replayed after a reconnection are old, so they aren't announced.
  if (before.connection.status !== "live") return;
  if (event.ev === "over" && event.pairs) {
    const { result, ms, pairs } = event;
    const title = verdict(result, pairs, (seat) => store.nameOf(seat));
    announce(`${title} ${preciseTime(ms)}, ${pairsWords.value.movesCount(pairs.moves)}`);
    if (result === "won" || result === "lost") playSound(result === "won" ? "win" : "lose");
  }
  const { board, pairs } = before.game ?? {};
  if (event.ev !== "cells" || !event.pairs || !board || !pairs) return;
  const [card] = event.cells;
  if (card && card[2] !== FACE_DOWN) {
    const isMatch = pairsFound(event.pairs) > pairsFound(pairs);
    announceCard(
      store,
      event,
      isMatch ? "match" : event.pairs.moves > pairs.moves ? "mismatch" : null,
    );
    return;
  }
  const name = store.nameOf(event.by);
  const hasLeft = event.pairs.hands.some(({ seat, left }) => seat === event.by && left);
  const hasPassed = event.pairs.turn !== pairs.turn;
  if (hasLeft && !hasPassed) announce(turnWords.value.left(name));
  else if (!hasLeft && unmatchedCards(board, pairs) < 2) announce(turnWords.value.timedOut(name));
  if (hasPassed && event.pairs.turn === before.seat) playSound("ping");
}

function announceCard(
  store: RoomStore,
  { by, cells }: CellsEvent,
  move: "match" | "mismatch" | null,
): void {
  const words = pairsWords.value;
  const outcome = move ? ` ${words[move]}` : "";
  const isOwn = by === store.state.seat;
  for (const [r, c, symbol] of cells) {
    if (isOwn) announceNow(`${faceInWords(symbol)}.${outcome}`);
    else announce(`${words.turned(store.nameOf(by), cardInWords(symbol, { r, c }))}.${outcome}`);
  }
  playSound(move === "match" ? "flood" : move ? "unflag" : "open", isOwn ? 1 : 0.6);
}
