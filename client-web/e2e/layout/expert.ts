// Expert games for the layout tests, with names as long as names can be.
import type { Page } from "playwright-core";
import { drawn, eventually, type Server } from "../harness";
import { boardShown } from "../harness/room";

const ROWS = [
  "S.......*...*....*..*....*..*.",
  "..........*...*.......*.......",
  "......*.....*...*.*.....*.*..*",
  "....*...*.....*.....*.*.......",
  ".......*..*.*...*.......*..*..",
  "..*..*........*...*..*....*...",
  "*.......*..*....*......*....*.",
  "...*..*......*.....*.....*....",
  ".*.......*.*...*.*...*.*...*.*",
  "....*..*.....*.....*.....*....",
  "*.*......*.....*.*....*.....*.",
  ".....*.*...*.*......*...*.*...",
  ".*.*.....*.....*..*...*......*",
  "......*....*.*......*...*.*...",
  "..*.....*.......*.*...*.....*.",
  "......*...*.*.*.....*...*.*..*",
];

export const EXPERT = drawn(ROWS);
/** As far from the opened corner as a mine can be. */
export const FAR_MINE = { r: 15, c: 29 };
export const SAFE_CELLS = ROWS.flatMap((row, r) =>
  [...row].flatMap((cell, c) => (cell === "*" ? [] : [{ r, c }])),
);

export const NAMES = ["Wilhelmina Featherstone", "Bartholomew Montgomery", "Cy", "Dee", "Eduardo"];

/** Another player, with a socket and no page of their own. `page` only carries the socket. */
export async function joinUnseen(server: Server, page: Page, room: string, player: object) {
  const socket = await page.evaluateHandle(
    ([url, token]) =>
      new Promise<WebSocket>((resolve) => {
        const socket = new WebSocket(url);
        socket.onopen = () => socket.send(JSON.stringify({ op: "join", token }));
        socket.onmessage = () => resolve(socket);
      }),
    [`${server.url.replace("http", "ws")}api/v1/rooms/${room}/ws`, player.token],
  );
  return (...messages: object[]) =>
    socket.evaluate((socket, messages) => {
      for (const message of messages) socket.send(JSON.stringify(message));
    }, messages);
}

/** A room whose host has a page, with `guests` more players in it. */
export async function gather(site, settings: object, guests = 0, visitor = {}) {
  const { server, open } = site;
  const player = await server.player(NAMES[0]);
  const room = await server.room(player, settings);
  const page: Page = await open(`r/${room.id}`, { player, ...visitor });
  await page.locator(".player").waitFor({ state: "attached" });
  const carrier = await open("how-to-play");
  const others = [];
  for (const name of NAMES.slice(1, 1 + guests)) {
    others.push(await joinUnseen(server, carrier, room.id, await server.player(name)));
  }
  await eventually(() => page.locator(".player").count()).toBe(1 + guests);
  if (settings.mode === "coop") await boardShown(page);
  return { page, room, player, others };
}

/** The cells of the board, in view or not, that lie wholly inside its box. */
export function isInView(page: Page, at: { r: number; c: number }): Promise<boolean> {
  return page.locator(".board-grid").evaluate((grid: HTMLElement, { r, c }) => {
    const [whole, box] = [grid, grid.parentElement].map((one) => one.getBoundingClientRect());
    const side = Number.parseFloat(grid.style.getPropertyValue("--cell"));
    const [x, y] = grid.dataset.transposed === "true" ? [r, c] : [c, r];
    const [left, top] = [whole.left + x * side, whole.top + y * side];
    return (
      left >= box.left && left + side <= box.right && top >= box.top && top + side <= box.bottom
    );
  }, at);
}
