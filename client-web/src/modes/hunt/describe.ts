import { t } from "../../base/words";
import { type Rows, withCells } from "../../board/cells";
import type { Owners } from "../../board/model";
import type { CellChange, GameResult, Hunter, HuntView, Seat } from "../../generated/protocol";
import { sideName } from "../../room/lazy/teams/SideBadge";
import { type Names, type Side, sidesOf } from "../../room/lazy/teams/sides";
import { turnWords } from "../../room/lazy/turns/words";

/** The sides in seat order, each with the score of all its players. */
export function scoredSides({ hunters }: HuntView): Side<Hunter>[] {
  return sidesOf(hunters).map((side) => {
    const members = hunters.filter(({ seat }) => side.seats.includes(seat));
    const score = members.reduce((sum, one) => sum + one.score, 0);
    return { ...side, score, left: members.every(({ left }) => left) };
  });
}

export function isBehind(hunt: HuntView, seat: Seat | null): boolean {
  const sides = scoredSides(hunt);
  const own = sides.find(({ seats }) => seat !== null && seats.includes(seat));
  return !!own && sides.some(({ score, left }) => !left && score > own.score);
}

/** The board with the symbols that draw each claimed mine in its player's or team's colour. */
export function withClaims(board: Rows, owners: Owners, { hunters }: HuntView): Rows {
  const cols = board[0]?.length ?? 1;
  const claims = [...owners].flatMap(([index, seat]): CellChange[] => {
    const [r, c] = [Math.floor(index / cols), index % cols];
    if (board[r]?.[c] !== "X") return [];
    const team = hunters.find((one) => one.seat === seat)?.team;
    return [[r, c, team === undefined ? "C" : team ? "B" : "R"]];
  });
  return withCells(board, claims);
}

export function verdict(result: GameResult, hunt: HuntView, names: Names): string {
  const [first, second] = scoredSides(hunt).filter(({ place }) => place === 1);
  if (result === "aborted" || !first || second) {
    return t.value.room.results[result === "aborted" ? result : "draw"];
  }
  return result === "won" ? turnWords.value.won : turnWords.value.winner(sideName(first, names));
}

export function scoreInWords(hunt: HuntView, names: Names): string {
  return scoredSides(hunt)
    .map((side) => `${sideName(side, names)} ${side.score}`)
    .join(", ");
}
