// Upgrades under open pages, from a real earlier binary. `scripts/check-upgrade` runs this.
import { execFileSync, spawn } from "node:child_process";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { eventually, Server, useSite } from "../e2e/harness";
import { RIGHT_SIDE, SMALL_COOP } from "../e2e/harness/boards";
import { freePort } from "../e2e/harness/ports";
import { boardShown, clickCell, expectMinesLeft, flagCell, see } from "../e2e/harness/room";
import { BINARY } from "../e2e/harness/server";

const { MINEFIELD_EARLIER_BIN: EARLIER, MINEFIELD_TEST_POSTGRES: POSTGRES } = process.env;
if (!EARLIER || !POSTGRES) throw new Error("run this through scripts/check-upgrade");

const { open } = useSite();

function newPostgres() {
  const name = `upgrade_${crypto.randomUUID().slice(0, 8)}`;
  execFileSync("psql", [`${POSTGRES}/postgres`, "--command", `CREATE DATABASE ${name}`]);
  return `${POSTGRES}/${name}`;
}

async function startEarlier(database?: string, flags: string[] = []) {
  const server = new Server();
  server.binary = EARLIER;
  server.database = database ?? server.database;
  onTestFinished(() => server.stop());
  return server.start(flags);
}

const buildOf = (page: Page) => page.locator("meta[name=minefield-build]").getAttribute("content");

/** A won game, and then one with a flag and an opening, with a page open on each server. */
async function playHalfWay(servers: Server[]) {
  const player = await servers[0].player("Ada");
  const room = await servers[0].room(player, SMALL_COOP);
  const pages: Page[] = [];
  for (const server of servers) {
    const visitor = pages.length === 0 ? player : await server.player("Ben");
    pages.push(await open(`r/${room.id}`, { root: server.url, player: visitor }));
    await boardShown(pages.at(-1));
  }
  const [host] = pages;
  for (const [r, c] of [[0, 0], ...RIGHT_SIDE]) await clickCell(host, r, c);
  await see(host, "Cleared!");
  await host.getByRole("button", { name: "Play again" }).click();
  await expectMinesLeft(host, 3);
  await clickCell(host, 0, 0);
  await flagCell(host, 0, 3);
  // A page shows its own flag at once, so only a reload proves that the server has it.
  await expectMinesLeft(host, 2);
  await host.reload();
  for (const page of pages) await expectMinesLeft(page, 2);
  return { player, pages };
}

/** Starts the present binary in a stopped server's place, and waits for its page to follow. */
async function upgrade(server: Server, page: Page, flags: string[] = []) {
  const before = await buildOf(page);
  server.binary = BINARY;
  await server.start(flags);
  await eventually(() => buildOf(page).catch(() => before)).not.toBe(before);
  await expectMinesLeft(page, 2);
}

async function finish(server: Server, page: Page, player: { id: string; token: string }) {
  await page.locator(".outage").waitFor({ state: "detached" });
  for (const [r, c] of RIGHT_SIDE) await clickCell(page, r, c);
  await see(page, "Cleared!");
  const { games } = await server.api(`players/${player.id}/games`, undefined, player.token);
  expect(games.map(({ result }) => result)).toEqual(["won", "won"]);
  expect((await server.api(`games/${games[1].game}`)).layout).toEqual(SMALL_COOP.layout);
}

test.each(["SQLite", "Postgres"])("on %s, a game that was killed goes on", async (backend) => {
  const server = await startEarlier(backend === "Postgres" ? newPostgres() : undefined);
  const { player, pages } = await playHalfWay([server]);
  await server.kill();
  await upgrade(server, pages[0]);
  await finish(server, pages[0], player);
});

test("a game that was killed on SQLite goes on after move-to-postgres", async () => {
  const server = await startEarlier();
  const { player, pages } = await playHalfWay([server]);
  await server.kill();
  const [file, target] = [server.database.replace("sqlite://", ""), newPostgres()];
  execFileSync(BINARY, ["move-to-postgres", file, "--to", target]);
  server.database = target;
  await upgrade(server, pages[0]);
  await finish(server, pages[0], player);
});

test("a cluster plays on while its nodes are upgraded one at a time", async () => {
  const port = await freePort();
  const nats = spawn("nats-server", ["--addr", "127.0.0.1", "--port", String(port)]);
  onTestFinished(() => void nats.kill());
  await new Promise((resolve) => nats.stderr.on("data", (line) => /ready/.test(line) && resolve()));
  const [database, flags] = [newPostgres(), ["--nats-url", `nats://127.0.0.1:${port}`]];
  const nodes = [await startEarlier(database, flags), await startEarlier(database, flags)];
  const { player, pages } = await playHalfWay(nodes);

  await nodes[1].kill("SIGTERM");
  nodes[1].binary = BINARY;
  await nodes[1].start(flags);
  // A page follows its room's owner, which is still the earlier version. A reload gets the new one.
  const before = await buildOf(pages[1]);
  await pages[1].reload();
  await expectMinesLeft(pages[1], 2);
  expect(await buildOf(pages[1])).not.toBe(before);
  // A move crosses between the versions in each direction.
  await flagCell(pages[1], 1, 3);
  await expectMinesLeft(pages[0], 1);
  await flagCell(pages[0], 1, 3);
  await expectMinesLeft(pages[1], 2);

  await nodes[0].kill("SIGTERM");
  await upgrade(nodes[0], pages[0], flags);
  await finish(nodes[0], pages[0], player);
  await see(pages[1], "Cleared!");
});
