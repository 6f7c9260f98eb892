// Links that were mangled on their way, and proxies that mangle requests.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { useSite } from "./harness";
import { audit } from "./harness/audit";
import { boardShown, button, see } from "./harness/room";

const { server, open } = useSite();

async function hosted() {
  const player = await server.player("Ada");
  return { player, id: (await server.room(player, { mode: "coop" })).id };
}

/** A proxy as nginx is by default: it passes no WebSocket, and may put its own `Host`. */
async function startPlainProxy({ keepsHost }: { keepsHost: boolean }) {
  const listener = createServer((incoming, outgoing) => {
    const { upgrade: _upgrade, connection: _connection, host, ...rest } = incoming.headers;
    const headers = { ...rest, host: keepsHost ? host : `127.0.0.1:${server.port}` };
    const { method, url: path } = incoming;
    const sent = request({ host: "127.0.0.1", port: server.port, method, path, headers });
    sent.on("response", (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)));
    sent.on("error", () => outgoing.writeHead(502).end("Bad Gateway"));
    incoming.pipe(sent);
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => listener.close().closeAllConnections());
  return `http://localhost:${listener.address().port}/`;
}

test("a link opens its room in capitals, and with whatever a sentence left around it", async () => {
  const { player, id } = await hosted();
  const page = await open("", { player });
  const endings = [".", ")", "%20", ").", "/", "_", "%20see%20you", "。快来"];
  const paths = [...endings.map((end) => `r/${id}${end}`), `r/%20${id}`, `R/${id.toUpperCase()}`];
  for (const path of paths) {
    await page.goto(server.url + path);
    await boardShown(page);
    expect(page.url(), path).toBe(`${server.url}r/${id}`);
  }
  await page.goto(`${server.url}p/${player.id.toUpperCase()}).?from=chat#top`);
  await see(page, "Your player");
  expect(page.url()).toBe(`${server.url}p/${player.id}?from=chat#top`);
  await page.goto(`${server.url})`);
  await see(page, "Ways to play");
});

test("behind a proxy that drops Host, the home page and a room both say so", async () => {
  const root = await startPlainProxy({ keepsHost: false });
  const home = await open("", { root });
  await button(home, "Play").click();
  await see(home, /Host header.*--public-url/);
  const { player, id } = await hosted();
  await see(await open(`r/${id}`, { root, player }), /Host header.*--public-url/);
});

test("behind a proxy that drops Upgrade a room says so, unless the server is away", async () => {
  const root = await startPlainProxy({ keepsHost: true });
  const page = await open("", { root });
  await button(page, "Play").click();
  await see(page, /WebSockets.*Upgrade/);
  await audit(page, "a proxy's fault");
  await server.kill();
  await see(page, "The server is away");
});
