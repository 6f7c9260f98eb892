import type { Rows } from "../../../board/cells";

/**
 * A board with `share` of its cells blank, spreading from the middle in a ragged ring. It stands in
 * for a racer's board while others race on the same layout: even the outline of what is open would
 * tell them where the mines are.
 */
export function mosaic(rows: number, cols: number, share: number): Rows {
  const reach = (index: number): number => {
    const [r, c] = [Math.floor(index / cols), index % cols];
    const ragged = (Math.imul(index + 1, 2654435761) >>> 24) / 256;
    return Math.hypot((r + 0.5) / rows - 0.5, (c + 0.5) / cols - 0.5) + 0.1 * ragged;
  };
  const reaches = Array.from({ length: rows * cols }, (_, index) => reach(index));
  const edge = [...reaches].sort((a, b) => a - b)[Math.floor(share * rows * cols)] ?? Infinity;
  const symbols = reaches.map((one) => (one < edge ? "0" : ".")).join("");
  return Array.from({ length: rows }, (_, r) => symbols.slice(r * cols, (r + 1) * cols));
}
