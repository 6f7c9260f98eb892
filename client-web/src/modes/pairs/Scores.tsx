import type { JSX } from "preact";
import type { PairsView, Seat } from "../../generated/protocol";
import { turnWords } from "../../room/lazy/turns/words";
import { SeatBadge, seatColour } from "../../ui/SeatBadge";
import { pairsWords } from "./words";

/** Each player's pairs, in playing order. One player needs no list. */
export function Scores(props: {
  pairs: PairsView;
  nameOf(seat: Seat): string;
}): JSX.Element | null {
  const { hands, turn } = props.pairs;
  if (hands.length < 2) return null;
  const words = pairsWords.value;
  return (
    <ol class="scores" aria-label={turnWords.value.score}>
      {hands.map(({ seat, found, left }) => (
        <li key={seat} style={seatColour(seat)} aria-current={seat === turn} data-left={left}>
          <SeatBadge seat={seat} />
          <bdi>{props.nameOf(seat)}</bdi>
          <b aria-hidden="true">{found.length}</b>
          <span class="visually-hidden">{words.pairsCount(found.length)}</span>
        </li>
      ))}
    </ol>
  );
}
