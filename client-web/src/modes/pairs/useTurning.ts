import { useLayoutEffect, useState } from "preact/hooks";
import { type Position, samePosition, symbolAt } from "../../board/cells";
import type { PairsView } from "../../generated/protocol";
import type { RoomStore } from "../../room/store";
import type { Game } from "../../session/game";
import { FACE_DOWN, unmatchedCards } from "./describe";

interface Turning {
  /** The cards that the player has chosen, and whose faces haven't come yet. */
  chosen: readonly Position[];
  /** `again` is for the second half of a double click. */
  turn(card: Position, again: boolean): void;
}

/**
 * Turns the player's cards. The server takes no third card while two are up, so someone who plays
 * alone, and whose turn it will still be, has further ones kept until it will.
 */
export function useTurning(store: RoomStore, game: Game, pairs: PairsView): Turning {
  const { pending, gameKey } = store.state;
  const [kept, setKept] = useState({ gameKey, cards: [] as readonly Position[] });
  const cards = kept.gameKey === gameKey ? kept.cards : [];
  const board = game.board ?? [];
  const unmatched = unmatchedCards(board, pairs);
  const isFaceDown = (card: Position): boolean => symbolAt(board, card) === FACE_DOWN;
  const mustWait = pairs.hands.length === 1 && unmatched + pending.length >= 2;

  useLayoutEffect(() => {
    const [next, ...rest] = cards;
    if (!next || mustWait) return;
    setKept({ gameKey, cards: rest });
    if (isFaceDown(next)) store.move({ op: "reveal", ...next });
  });

  const chosen = [...pending, ...cards];
  const turn = (card: Position, again: boolean): void => {
    if (chosen.some((one) => samePosition(one, card))) return;
    const willTurnBack = mustWait && unmatched === 2 && !again && !isMatched(card);
    if (!isFaceDown(card) && !willTurnBack) return;
    if (mustWait || cards.length > 0) setKept({ gameKey, cards: [...cards, card] });
    else store.move({ op: "reveal", ...card });
  };
  const isMatched = (card: Position): boolean =>
    pairs.hands.some(({ found }) => found.includes(symbolAt(board, card)));
  return { chosen, turn };
}
