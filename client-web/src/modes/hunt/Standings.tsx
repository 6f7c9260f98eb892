import type { JSX } from "preact";
import type { HuntView } from "../../generated/protocol";
import { SideBadge, sideColour, sideName } from "../../room/lazy/teams/SideBadge";
import type { Names } from "../../room/lazy/teams/sides";
import { turnWords } from "../../room/lazy/turns/words";
import { scoredSides } from "./describe";
import { huntWords } from "./words";
import "./hunt.css";

/**
 * Each side's score. Its bar is solid up to that, pale as far as the mines that are left could take
 * it, and marked where the leader stands: a side can win while its bar reaches the mark.
 */
export function Standings(props: { hunt: HuntView; mines: number; names: Names }): JSX.Element {
  const { hunt, mines, names } = props;
  const sides = scoredSides(hunt);
  const lead = Math.max(0, ...sides.filter(({ left }) => !left).map(({ score }) => score));
  const share = (count: number): string => `${(100 * Math.max(count, 0)) / mines}%`;
  return (
    <ol class="hunters" aria-label={turnWords.value.score}>
      {sides.map((side) => (
        <li
          key={side.seat}
          style={{
            ...sideColour(side),
            "--score": share(side.score),
            "--reach": share(side.left ? 0 : side.score + hunt.mines_left),
            "--lead": share(lead),
          }}
          aria-current={hunt.turn !== null && side.seats.includes(hunt.turn)}
          data-out={!side.can_win}
        >
          <SideBadge side={side} />
          <bdi>{sideName(side, names)}</bdi>
          <b translate={false}>{side.score}</b>
          <span role="img" aria-label={huntWords.value[side.can_win ? "canWin" : "cannotWin"]} />
        </li>
      ))}
    </ol>
  );
}
