// The cards, as a grid of buttons that knows nothing of rooms.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { actionOf, KEY_STEPS } from "../../base/keys";
import { motion, prefs } from "../../base/prefs";
import type { Position, Rows } from "../../board/cells";
import type { Hand, Seat } from "../../generated/protocol";
import { SeatBadge, seatColour } from "../../ui/SeatBadge";
import { cardInWords, FACE_DOWN } from "./describe";
import { FaceArt } from "./faces";
import { pairsWords } from "./words";

import "./pairs.css";

/** As in `pairs.css`. */
const FLIP_MS = 180;

interface CardsProps {
  cells: Rows;
  hands: readonly Hand[];
  /** Cards that the player has turned, and whose faces the server hasn't sent yet. */
  pending?: readonly Position[];
  /** Whether a card can be turned now. */
  interactive: boolean;
  /** `again` is for a key that is held down, or the second half of a double click. */
  onTurn?(card: Position, again: boolean): void;
  onRestart?(): void;
}

export function Cards(props: CardsProps): JSX.Element {
  const { cells, hands, pending = [], interactive, onTurn, onRestart } = props;
  const [rows, cols] = [cells.length, cells[0]?.length ?? 0];
  const grid = useRef<HTMLTableElement>(null);
  const [lastFocus, setFocus] = useState<Position>({ r: 0, c: 0 });
  const within = (r: number, c: number): Position => ({
    r: Math.min(Math.max(r, 0), rows - 1),
    c: Math.min(Math.max(c, 0), cols - 1),
  });
  const focus = within(lastFocus.r, lastFocus.c);

  const onKeyDown = (event: KeyboardEvent): void => {
    const action = actionOf(prefs.keys.value, event);
    const step = action && KEY_STEPS[action];
    if (step) {
      const [x, y, toEdge] = step;
      const distance = toEdge ? rows + cols : 1;
      const { r, c } = within(focus.r + y * distance, focus.c + x * distance);
      grid.current?.querySelectorAll("button")[r * cols + c]?.focus();
    } else if (action === "dig") onTurn?.(focus, event.repeat);
    else if (action === "restart") onRestart?.();
    else return;
    event.preventDefault();
  };

  const card = (symbol: string, at: Position): JSX.Element => {
    const owner = hands.find(({ found }) => found.includes(symbol))?.seat;
    const isHere = ({ r, c }: Position): boolean => r === at.r && c === at.c;
    return (
      <td key={at.c}>
        <button
          type="button"
          class="playing-card"
          tabIndex={isHere(focus) ? 0 : -1}
          aria-label={cardInWords(symbol, at, owner !== undefined)}
          aria-disabled={!interactive || symbol !== FACE_DOWN}
          data-side={symbol === FACE_DOWN ? "down" : owner === undefined ? "up" : "matched"}
          data-pending={pending.some(isHere)}
          onFocus={() => setFocus(at)}
          onClick={({ detail }) => onTurn?.(at, detail > 1)}
        >
          <Sides symbol={symbol} owner={hands.length > 1 ? owner : undefined} />
        </button>
      </td>
    );
  };

  return (
    <div class="cards-box" style={{ "--rows": rows, "--cols": cols }}>
      <table
        ref={grid}
        class="cards"
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table may be a grid
        role="grid"
        aria-label={pairsWords.value.cards}
        data-motion={motion.value}
        onKeyDown={onKeyDown}
      >
        <tbody>
          {cells.map((row, r) => (
            <tr key={r}>{[...row].map((symbol, c) => card(symbol, { r, c }))}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Sides({ symbol, owner }: { symbol: string; owner?: Seat }): JSX.Element {
  // A face stays drawn for as long as its card takes to turn back.
  const [fading, setFading] = useState(FACE_DOWN);
  useEffect(() => {
    if (symbol !== FACE_DOWN) return setFading(symbol);
    const timer = setTimeout(() => setFading(FACE_DOWN), FLIP_MS);
    return () => clearTimeout(timer);
  }, [symbol]);
  const face = symbol === FACE_DOWN ? fading : symbol;
  return (
    <span class="sides" aria-hidden="true">
      <span class="back" />
      <span class="front" style={owner === undefined ? undefined : seatColour(owner)}>
        {face !== FACE_DOWN && <FaceArt symbol={face} />}
        {owner !== undefined && <SeatBadge seat={owner} />}
      </span>
    </span>
  );
}
