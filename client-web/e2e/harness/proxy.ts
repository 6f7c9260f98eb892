import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";
import type { Server } from "./server";

/**
 * A loopback proxy in front of the server, for the length of one test. It can delay each way,
 * put the site under a sub-path, and break its connections.
 */
export async function startProxy(server: Server, { delayMs = 0, prefix = "" } = {}) {
  const sockets = new Set<Socket>();
  const silenced = new WeakSet<Socket>();
  let refusing = false;
  let held: (() => void)[] | undefined;

  function relay(from: Socket, to: Socket, edit = (chunk: Buffer) => chunk) {
    sockets.add(from);
    from.setNoDelay();
    const later = (act) =>
      silenced.has(from) || setTimeout(() => (held ? held.push(act) : act()), delayMs);
    from.on("data", (chunk) => later(() => to.destroyed || to.write(edit(chunk))));
    from.on("error", () => from.destroy());
    from.on("close", () => {
      sockets.delete(from);
      later(() => to.end());
    });
  }

  // A request outside the prefix is sent where the server has no page, as a real proxy would.
  const stripPrefix = (chunk: Buffer) => {
    const edited = chunk
      .toString("latin1")
      .replace(/^([A-Z]+ )(\/\S*)(?= HTTP)/, (_, verb, path) => {
        return verb + (path.startsWith(`${prefix}/`) ? path.slice(prefix.length) : "/api/outside");
      });
    return Buffer.from(edited, "latin1");
  };

  const listener = createServer((client) => {
    if (refusing) return client.destroy();
    const upstream = connect(server.port, "127.0.0.1");
    relay(client, upstream, stripPrefix);
    relay(upstream, client);
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");

  const proxy = {
    root: `http://localhost:${listener.address().port}${prefix}/`,
    /** Drops every connection, with whatever is on its way. */
    cut() {
      for (const socket of sockets) socket.destroy();
    },
    /** Today's connections stay open, and carry nothing more. */
    silence() {
      for (const socket of sockets) silenced.add(socket);
    },
    /** Nothing passes either way until `release`, which then delivers it all in order. */
    hold() {
      held ??= [];
    },
    release() {
      const waiting = held ?? [];
      held = undefined;
      for (const act of waiting) act();
    },
    /** While it is down, nothing connects. */
    setDown(down: boolean) {
      refusing = down;
      if (down) proxy.cut();
    },
  };
  onTestFinished(() => {
    proxy.cut();
    listener.close();
  });
  return proxy;
}
