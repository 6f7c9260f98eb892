// Playing a board that the server made, from nothing but what the page is sent.
import { execFileSync } from "node:child_process";
import type { Page } from "playwright-core";
import { eventually } from "./index";
import { boardShown, clickCell, see } from "./room";
import { BINARY, type Server } from "./server";

/** Runs a subcommand that writes one line of JSON. */
export const minefield = (args: string[], input = "") =>
  JSON.parse(execFileSync(BINARY, args, { input }).toString());

/** Call it before the page enters a room. */
export function solverFor(page: Page, press = clickCell) {
  let game = { phase: "none", mines: 0, board: [] };
  let board: string[][] = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const event = JSON.parse(String(payload));
      if (event.game?.board) {
        game = event.game;
        board = game.board.map((row) => [...row]);
      }
      for (const [r, c, symbol] of event.cells ?? []) board[r][c] = symbol;
    }),
  );

  const isCleared = () => board.flat().filter((cell) => !/\d/.test(cell)).length === game.mines;

  /** The covered cells whose chance of a mine is `chance`. */
  function cellsAt(chance: 0 | 1) {
    const view = board.map((row) => row.join(""));
    const { p } = minefield(["analyze", "-"], JSON.stringify({ mines: game.mines, view }));
    return board.flatMap((row, r) =>
      row.flatMap((cell, c) => (cell === "." && p[r][c] === chance ? [[r, c]] : [])),
    );
  }

  async function reveal([r, c]: number[]) {
    await press(page, r, c);
    await eventually(() => board[r][c]).not.toBe(".");
  }

  return {
    reveal,
    async begun() {
      await eventually(() => game.phase).toBe("playing");
      await boardShown(page);
      await page.locator(".countdown").waitFor({ state: "detached" });
    },
    /** Waits for a board with no cell open. */
    restarted: () => eventually(() => board.flat().every((cell) => cell === ".")).toBe(true),
    /** Opens safe cells until a mine is certain, and steps on it. */
    async hitMine() {
      while (cellsAt(1).length === 0) await reveal(cellsAt(0)[0]);
      await reveal(cellsAt(1)[0]);
    },
    async clear() {
      // A teammate's opening may still be on its way to this page.
      await eventually(() => board.flat().some((cell) => /\d/.test(cell))).toBe(true);
      while (!isCleared()) await reveal(cellsAt(0)[0]);
    },
  };
}

/** Plays until the empty no-guess solo leaderboard has an entry, and stays on that result. */
export async function winRankedSolo(
  page: Page,
  server: Server,
  player: { token: string },
  filter = "",
) {
  // A board that one click clears doesn't rank.
  while ((await server.api(`leaderboards/solo?no_guess=true${filter}`)).total === 0) {
    const room = await server.room(player, { mode: "coop", no_guess: true });
    const solver = solverFor(page);
    await page.goto(`${server.url}r/${room.id}`);
    await solver.begun();
    await solver.reveal([4, 4]);
    await solver.clear();
    await see(page, "Cleared!");
  }
}
