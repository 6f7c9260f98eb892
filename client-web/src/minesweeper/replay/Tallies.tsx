import type { JSX } from "preact";
import type { Seat } from "../../generated/protocol";
import { SeatBadge } from "../../ui/SeatBadge";
import type { ReviewProps } from "./store";
import { reviewWords } from "./words";

/** What each player has done up to the move on show. */
export function Tallies({ store, seats }: ReviewProps & { seats: Seat[] }): JSX.Element {
  const { tallies } = store.playback.frame.value;
  const lines = seats.map((seat) => {
    const { opened = 0, flags = 0, mines = 0 } = tallies.get(seat) ?? {};
    return (
      <li key={seat} class="row">
        <SeatBadge seat={seat} />
        <bdi class="grow">{store.nameOf(seat)}</bdi>
        <small>{reviewWords.value.tally(opened, flags, mines)}</small>
      </li>
    );
  });
  return <>{lines}</>;
}
