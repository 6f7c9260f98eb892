import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const BINARY =
  process.env.MINEFIELD_BIN ?? join(import.meta.dirname, "../../../target/debug/minefield");

/** The real binary, on loopback, with a database of its own. */
export class Server {
  /** The site's root, ending in a slash. */
  url = "";
  port = 0;
  #folder = mkdtempSync(join(tmpdir(), "minefield-e2e-"));
  binary = BINARY;
  database = `sqlite://${join(this.#folder, "test.db")}`;
  #process;
  /** Rate limits are lifted unless a test sets this before `start`. */
  limited = false;

  /** After a `kill`, it comes back on the same port with the same database. */
  async start(flags: string[] = []) {
    const listen = `127.0.0.1:${this.port}`;
    const limits = this.limited ? [] : ["--no-rate-limits"];
    const child = spawn(
      this.binary,
      ["serve", "--listen", listen, "--database-url", this.database, ...limits, ...flags],
      { stdio: ["ignore", "pipe", "pipe"] },
    );
    this.#process = child;
    let output = "";
    this.port = await new Promise((resolve, reject) => {
      const read = (chunk) => {
        output = (output + chunk).slice(-10_000);
        const port = /Local: +http:\/\/localhost:(\d+)\//.exec(output)?.[1];
        if (port) resolve(Number(port));
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", (error) => reject(new Error(`${error}: run "cargo build" first`)));
      child.on("exit", () => reject(new Error(`the server stopped:\n${output}`)));
    });
    this.url = `http://localhost:${this.port}/`;
    return this;
  }

  /** Runs a subcommand on this server's database, and gives what it prints. */
  command(...args: string[]) {
    return String(execFileSync(this.binary, [...args, "--database-url", this.database])).trim();
  }

  get running() {
    const child = this.#process;
    return Boolean(child?.pid) && child.exitCode === null && child.signalCode === null;
  }

  async kill(signal = "SIGKILL") {
    if (!this.running) return;
    this.#process.kill(signal);
    await once(this.#process, "exit");
  }

  async stop() {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** POSTs a body, or GETs without one, and fails unless the server accepts. */
  async api(path: string, body?: object, token?: string) {
    const response = await fetch(`http://127.0.0.1:${this.port}/api/v1/${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        "Content-Type": "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  player(name: string) {
    return this.api("players", { name });
  }

  room(host: { token: string }, settings: object) {
    return this.api("rooms", settings, host.token);
  }
}

/** Room settings for a board drawn as rows of text: `*` is a mine, and `S` the opened start. */
export function drawn(rows: string[]) {
  const find = (symbol) =>
    rows.flatMap((row, r) => [...row].flatMap((cell, c) => (cell === symbol ? [[r, c]] : [])));
  return { rows: rows.length, cols: rows[0].length, layout: find("*"), start: find("S")[0] };
}
