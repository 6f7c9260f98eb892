/** All are dark enough for white text, and neighbours in the list differ in hue. */
const COLOURS = [
  "#0f766e",
  "#b45309",
  "#6d4fd6",
  "#be2f6c",
  "#1d66c9",
  "#4d7c0f",
  "#8a5a44",
  "#56657a",
] as const;

/** The first two teams', by the symbol of their claims. */
export const TEAM_COLOURS: Record<string, string> = { R: "#c62828", B: "#1d5fc9" };

export interface SeatStyle {
  /** A background for white text, in every theme. */
  readonly colour: string;
  /** A, B … Z, AA, AB …: unique in a room, and never mistaken for a cell's number. */
  readonly label: string;
}

/** How a seat is told apart. Always show the label with the colour, since colours repeat. */
export function seatStyle(seat: number): SeatStyle {
  return { colour: COLOURS[seat % COLOURS.length] ?? COLOURS[0], label: letters(seat) };
}

function letters(n: number): string {
  const last = String.fromCharCode(65 + (n % 26));
  return n < 26 ? last : letters(Math.floor(n / 26) - 1) + last;
}
