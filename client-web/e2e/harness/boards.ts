import { drawn } from "./server";

/** One click in the first column opens the left side; then `RIGHT_SIDE` is all that is left. */
const ROWS = [
  "...*.", //
  "...*.",
  "...*.",
];

export const RIGHT_SIDE = [0, 1, 2].map((r) => [r, 4] as const);

export const SMALL_COOP = { mode: "coop", lives: 3, ...drawn(ROWS) };
export const SMALL_RACE = { mode: "race", ...drawn(ROWS), start: [0, 0] };
