import type { ComponentChildren, JSX } from "preact";
import { percent } from "../base/format";
import type { Seat } from "../generated/protocol";
import type { Game } from "../session/game";
import { seatColour } from "../ui/SeatBadge";
import { safeCells } from "./counts";

interface SeatProgressProps {
  game: Game;
  seat: Seat;
  opened: number;
  /** More figures, after the bar. */
  children: ComponentChildren;
}

/** For the roster: how much of the board a player has opened. */
export function SeatProgress({ game, seat, opened, children }: SeatProgressProps): JSX.Element {
  const share = percent(opened, safeCells(game));
  return (
    <div class="seat-progress">
      <span class="progress" style={{ ...seatColour(seat), "--share": share }} />
      <span class="share">{share}</span>
      {children}
    </div>
  );
}
