/**
 * All that decides a cell's pixels, packed into one integer so that a frame can compare ten
 * thousand of them: the symbol's character code, two state bits, the seat to credit, and the odds.
 */
export type Look = number;

export const PRESSED = 1 << 7;
export const HOVERED = 1 << 8;
const SYMBOL = PRESSED - 1;
const SEAT_SHIFT = 9;
const ODDS_SHIFT = 24;

export function lookOf(symbol: string, seat?: number): Look {
  return symbol.charCodeAt(0) | (((seat ?? -1) + 1) << SEAT_SHIFT);
}

export function symbolOf(look: Look): string {
  return String.fromCharCode(look & SYMBOL);
}

export function seatOf(look: Look): number | undefined {
  const stored = (look & ((1 << ODDS_SHIFT) - 1)) >>> SEAT_SHIFT;
  return stored === 0 ? undefined : stored - 1;
}

/** `percent` is a whole number from 0 to 100. */
export function withOdds(look: Look, percent: number): Look {
  return look | ((percent + 1) << ODDS_SHIFT);
}

export function oddsOf(look: Look): number | undefined {
  const stored = look >>> ODDS_SHIFT;
  return stored === 0 ? undefined : stored - 1;
}

/** A colour laid over a tile: a tint's index times `WASH_LEVELS`, plus a strength. 0 is none. */
export type Wash = number;

export const WASH_LEVELS = 8;
export const TINTS = ["accent", "danger"] as const;
export type Tint = (typeof TINTS)[number];

/** `strength` is from 0 to 1. */
export function washOf(tint: Tint, strength: number): Wash {
  const level = Math.round(strength * (WASH_LEVELS - 1));
  return level > 0 ? TINTS.indexOf(tint) * WASH_LEVELS + level : 0;
}
