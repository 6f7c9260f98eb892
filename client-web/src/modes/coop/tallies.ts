import { isOpen } from "../../board/cells";
import type { Seat } from "../../generated/protocol";
import type { Game } from "../../session/game";

export interface Tally {
  opened: number;
  flagged: number;
  exploded: number;
}

/** How many cells each seat has opened, flagged and blown up. */
export function tallies({ board, owners }: Game): Map<Seat, Tally> {
  const bySeat = new Map<Seat, Tally>();
  const symbols = board?.join("") ?? "";
  for (const [cell, seat] of owners) {
    const tally = bySeat.get(seat) ?? { opened: 0, flagged: 0, exploded: 0 };
    const symbol = symbols.charAt(cell);
    if (isOpen(symbol)) tally.opened++;
    else if (symbol === "F") tally.flagged++;
    else if (symbol === "X") tally.exploded++;
    bySeat.set(seat, tally);
  }
  return bySeat;
}
