import type { JSX } from "preact";

const STAR = "m0-9l2.6 5.6 6 .7-4.4 4.2 1.1 6-5.3-3-5.3 3 1.1-6-4.4-4.2 6-.7z";
const FACE_UP = [1, 7];

/** A deal with one pair turned up. The game's own cards are too much code for the home page. */
export function CardsPicture(): JSX.Element {
  const card = (_: unknown, nth: number): JSX.Element => {
    const isUp = FACE_UP.includes(nth);
    return (
      <g key={nth} transform={`translate(${16 + (nth % 4) * 32} ${16 + (nth >> 2) * 32})`}>
        <path
          d="M-12-12h24v24h-24z"
          fill={`var(--${isUp ? "surface" : "accent"})`}
          stroke={`var(--${isUp ? "surface" : "accent"})`}
          stroke-width="5"
          stroke-linejoin="round"
        />
        {isUp && <path d={STAR} fill="var(--warning)" />}
      </g>
    );
  };
  return (
    <svg viewBox="0 0 128 64" width="100%" aria-hidden="true">
      {Array.from({ length: 8 }, card)}
    </svg>
  );
}
