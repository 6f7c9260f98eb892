import type { useSite } from "./index";
import { expectRoster } from "./room";

/** A room with a page open for each of these players, in seat order. The first is the host. */
export async function gather(site: ReturnType<typeof useSite>, settings: object, names: string[]) {
  const players = await Promise.all(names.map((name) => site.server.player(name)));
  const room = await site.server.room(players[0], settings);
  const pages = [];
  for (const player of players) {
    pages.push(await site.open(`r/${room.id}`, { player }));
    await expectRoster(pages.at(-1), names.slice(0, pages.length));
  }
  return { room, players, pages };
}
