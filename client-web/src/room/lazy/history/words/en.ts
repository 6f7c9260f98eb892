import { count } from "../../../../base/words/en/count";

const inARow = (streak: number): string => (streak > 1 ? ` (${streak} in a row)` : "");

export const words = {
  title: "This room's history",
  tonight: "So far",
  line: (when: string, what: string): string => `${when}: ${what}`,
  together: (wins: number, losses: number, streak: number): string =>
    `${wins} won${inARow(streak)}, ${losses} lost`,
  winner: (name: string, wins: number, streak: number): string =>
    `${name} ${count(wins, "win")}${inARow(streak)}`,
  games: (games: number): string => count(games, "game"),
  bests: "Best times",
  past: "Games",
  wonBy: (names: string[]): string => `Won by ${names.join(", ")}`,
  results: { won: "Won", lost: "Lost", draw: "A draw", aborted: "Stopped", ended: "Finished" },
  none: "No game has ended here yet.",
  more: "Show more",
};
