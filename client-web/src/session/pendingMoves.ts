// The moves that the server hasn't answered yet.
import type { Move } from "../board/cells";
import type { GameId } from "../generated/protocol";

export interface PendingMove extends Move {
  game: GameId;
  /** Given when first sent, so that it follows any moves made from another tab meanwhile. */
  id?: number;
}

/** Few enough that the server's rate limit takes them all when they are resent in one burst. */
const MOST_PENDING = 50;

export class PendingMoves {
  /** Oldest first. A change makes a new array. */
  moves: readonly PendingMove[] = [];
  /** Those of them that will change something. */
  effective: readonly PendingMove[] = [];
  #lastUsed = 0;
  #lastApplied = 0;

  /** Returns nothing if too many moves are waiting already. */
  add(move: Move, game: GameId): PendingMove | undefined {
    if (this.moves.length >= MOST_PENDING) return undefined;
    const pending = { ...move, game };
    this.#set([...this.moves, pending]);
    return pending;
  }

  /** Gives a move its id. A resent move keeps the id, so the server applies it only once. */
  withId(move: PendingMove): PendingMove {
    move.id ??= ++this.#lastUsed;
    return move;
  }

  /** Takes note of the highest id that the server has applied for this player. */
  appliedUpTo(id: number): void {
    this.#lastApplied = id;
    this.#lastUsed = Math.max(this.#lastUsed, id);
  }

  answered(id: number): void {
    this.#keep((move) => move.id !== id);
  }

  /** Forgets the moves whose effect the board now shows, though their answers were lost. */
  dropApplied(): void {
    this.#keep(({ id }) => id === undefined || id > this.#lastApplied);
  }

  /** Forgets the moves meant for any other game; with none, all of them. */
  keepFor(game: GameId | undefined): void {
    this.#keep((move) => move.game === game);
  }

  /** Gives a foreseen game's moves to the real one. */
  transfer(from: GameId, to: GameId): void {
    for (const move of this.moves) if (move.game === from) move.game = to;
  }

  #keep(wanted: (move: PendingMove) => boolean): void {
    if (!this.moves.every(wanted)) this.#set(this.moves.filter(wanted));
  }

  #set(moves: readonly PendingMove[]): void {
    this.moves = moves;
    this.effective = moves.filter(({ wasted }) => !wasted);
  }
}
