import type { JSX } from "preact";
import { seatStyle } from "../board/seats";
import type { Seat } from "../generated/protocol";

/** A player's letter and colour, which tell apart even two players of one name. */
export function SeatBadge({ seat }: { seat: Seat }): JSX.Element {
  const { colour, label } = seatStyle(seat);
  return (
    <span class="badge" style={{ background: colour }}>
      {label}
    </span>
  );
}

/** Sets `--seat` for an element that is drawn in a player's colour. */
export function seatColour(seat: Seat): Record<string, string> {
  return { "--seat": seatStyle(seat).colour };
}
