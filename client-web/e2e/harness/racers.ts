// Scripted racers: sockets with no page of their own, which come back after a restart.
import type { Page } from "playwright-core";
import type { Server } from "./server";

/** Seats a racer for each name, in order. `page` is any on the site, and is taken over. */
export async function scriptedRacers(page: Page, server: Server, room: string, names: string[]) {
  const players = await Promise.all(names.map((name) => server.player(name)));
  await page.evaluate(
    async ({ url, tokens }) => {
      window.racers = [];
      for (const token of tokens) {
        const racer = { seat: null, game: null, board: [], isLive: false, over: null };
        const dial = () => {
          const socket = new WebSocket(url);
          racer.send = (message) => socket.send(JSON.stringify(message));
          socket.onopen = () => racer.send({ op: "join", token });
          socket.onclose = () => {
            racer.isLive = false;
            setTimeout(dial, 300);
          };
          socket.onmessage = ({ data }) => {
            const event = JSON.parse(data);
            if (event.ev === "welcome") racer.seat = event.seat ?? racer.seat;
            if (event.ev === "sync") racer.isLive = true;
            if (event.ev === "over") racer.over = event;
            else if (event.game) {
              racer.game = event.game;
              racer.board = event.game.board?.map((row) => [...row]);
              racer.over = event.game.summary ?? null;
            }
            // Once it is done, it is sent the moves of the boards that it follows.
            if (event.ev !== "cells" || racer.game.boards) return;
            for (const [r, c, symbol] of event.cells) racer.board[r][c] = symbol;
          };
        };
        dial();
        window.racers.push(racer);
        while (!racer.isLive) await new Promise((resolve) => setTimeout(resolve, 5));
      }
    },
    {
      url: `${server.url.replace("http", "ws")}api/v1/rooms/${room}/ws`,
      tokens: players.map(({ token }) => token),
    },
  );
  const until = (test, argument?) => page.waitForFunction(test, argument, { polling: 10 });

  return {
    players,
    send: (nth: number, message: object) =>
      page.evaluate(([nth, message]) => window.racers[nth].send(message), [nth, message]),
    allConnected: () => until(() => window.racers.every(({ isLive }) => isLive)),
    /** Opens these cells on one racer's board, once the race has begun. */
    async open(nth: number, cells: readonly (readonly number[])[]) {
      await until((nth) => {
        const { isLive, game, over } = window.racers[nth];
        return isLive && game?.phase === "playing" && !over;
      }, nth);
      await page.evaluate(
        ([nth, cells]) => {
          for (const [r, c] of cells) window.racers[nth].send({ op: "reveal", r, c });
        },
        [nth, cells],
      );
      await until(
        ([nth, cells]) => cells.every(([r, c]) => window.racers[nth].board[r][c] !== "."),
        [nth, cells],
      );
    },
    /** The standings of the race that is running, once it has ended. */
    async standings() {
      await until(() => window.racers[0].over);
      return page.evaluate(() => window.racers[0].over.standings);
    },
  };
}
