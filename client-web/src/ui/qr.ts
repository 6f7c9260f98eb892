import { encode } from "uqr";

/** Scanners need this many blank modules around the code. */
const QUIET_ZONE = 4;

/** A QR code as an SVG path in a square of `size` units. */
export function drawQr(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { border: QUIET_ZONE, ecc: "M" });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, path: squares.join("") };
}
