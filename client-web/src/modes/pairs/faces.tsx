// The 32 faces. Each has its own outline and name, so colour is never needed to tell them apart.
import type { JSX } from "preact";

/** On a 24 by 24 grid, in the order of their symbols. The plainest come first, for small decks. */
const PATHS = {
  star: "M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7-4.9-4.6 6.6-.8z",
  heart: "M12 21l-8-8a5.2 5.2 0 018-6.6 5.2 5.2 0 018 6.6z",
  moon: "M10 3a9.3 9.3 0 1011 11.5A8 8 0 0110 3z",
  tree: "M12 2l5 7h-2.5l5.5 8H4l5.5-8H7zM12 17v5",
  fish: "M2 12q7-11 15-1l5-4v10l-5-4q-8 10-15-1zM7 11h.01",
  house: "M12 3l10 9h-3v9h-5v-6h-4v6H5v-9H2z",
  key: "M7 7.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM11.5 12H22M21 12v4M17 12v3",
  bolt: "M14 2L4 14h7l-1 8 10-12h-7z",
  drop: "M12 2c3 5 7 8 7 13a7 7 0 01-14 0c0-5 4-8 7-13z",
  crown: "M4 19L2 7l6 5 4-8 4 8 6-5-2 12z",
  umbrella: "M2 12a10 9 0 0120 0zM12 12v7M12 19a2.5 2.5 0 01-5 0",
  note: "M9 5l11-2v4L9 9zM9 9v9M20 7v9M6 15a3 3 0 100 6 3 3 0 000-6zM17 13a3 3 0 100 6 3 3 0 000-6z",
  sun: "M12 7.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 19l-1.4-1.4M5 19l1.4-1.4M19 5l-1.4 1.4",
  boat: "M2 17h20l-4 4H6zM12 17V2M12 2l8 11h-8zM9 7v6H4z",
  cat: "M4 3l5 4h6l5-4v11a8 7 0 01-16 0zM8.5 12v1M15.5 12v1M11 16h2l-1 1z",
  bell: "M3 18q3-2 3-9a6 6 0 0112 0q0 7 3 9zM10 21h4",
  cloud: "M7 19a5 5 0 01-1-9.9 6 6 0 0111.6 1A4.5 4.5 0 0117.5 19z",
  flag: "M5 22V3M5 3h15l-4 5 4 5H5z",
  apple: "M12 8c9-4 11 6 5 12q-2 2-5 .5-3 1.5-5-.5C1 14 3 4 12 8zM12 8q0-4 3-5.5",
  cup: "M3 9h14v7a5 5 0 01-5 5H8a5 5 0 01-5-5zM17 11h2a2.5 2.5 0 010 5h-2M7 3v3M13 3v3",
  eye: "M2 12q10-14 20 0-10 14-20 0zM12 9a3 3 0 100 6 3 3 0 000-6z",
  hourglass: "M5 3h14l-7 9 7 9H5l7-9z",
  snowflake: "M12 2v20M3.3 7l17.4 10M20.7 7L3.3 17M9 3.5l3 3 3-3M9 20.5l3-3 3 3",
  arrow: "M2 9h11V4l9 8-9 8v-5H2z",
  ring: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19zM12 7a5 5 0 100 10 5 5 0 000-10z",
  triangle: "M12 3l10 17H2z",
  cross: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  gem: "M7 4h10l5 6-10 11L2 10zM2 10h20M9 10l3 11M15 10l-3 11",
  mushroom: "M2 13a10 10 0 0120 0zM9.5 13l-1 8h7l-1-8M8 9h.01M13 6.5h.01M16 10h.01",
  envelope: "M2 5h20v14H2zM2 5l10 8M22 5l-10 8",
  glasses:
    "M6 11a4 4 0 100 8 4 4 0 000-8zM18 11a4 4 0 100 8 4 4 0 000-8zM10 14h4M2 14l3-9M22 14l-3-9",
  lock: "M4 11h16v10H4zM7.5 11V7M16.5 11V7M7.5 7a4.5 4.5 0 019 0M12 15v2",
};

export type FaceName = keyof typeof PATHS;

const NAMES = Object.keys(PATHS) as FaceName[];
/** As many as `pairs.css` has. */
const HUES = 7;

/** A face's symbol is its number in base 32. */
export function faceName(symbol: string): FaceName {
  return NAMES[Number.parseInt(symbol, 32)] ?? "star";
}

export function FaceArt({ symbol }: { symbol: string }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" data-hue={Number.parseInt(symbol, 32) % HUES}>
      <path d={PATHS[faceName(symbol)]} />
    </svg>
  );
}
