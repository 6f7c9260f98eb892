// Debian's own Firefox and WebKit, which Playwright can't drive with a finger, or at all. Both take
// WebDriver's commands: Firefox over its Marionette socket, and WebKit over HTTP.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { freePort } from "./ports";

const STARTUP = { timeout: 50_000, interval: 200 };

/** Each command's name in Marionette, and its path in WebDriver. */
const COMMANDS = {
  navigate: ["WebDriver:Navigate", "url"],
  execute: ["WebDriver:ExecuteScript", "execute/sync"],
  act: ["WebDriver:PerformActions", "actions"],
} as const;

/** A browser with one tab. */
export interface Engine {
  send(command: keyof typeof COMMANDS, parameters: object): Promise<unknown>;
  stop(): Promise<void>;
}

/** Runs a program and its children in a throwaway home folder, until `stop` is called. */
function launch(prepare: (home: string) => string[]) {
  const home = mkdtempSync(join(tmpdir(), "minefield-engine-"));
  const [program, ...args] = prepare(home);
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "en_US.UTF-8" };
  const child: ChildProcess = spawn(program, args, { env, stdio: "ignore", detached: true });
  async function stop(): Promise<void> {
    if (child.pid && child.exitCode === null) {
      process.kill(-child.pid, "SIGTERM");
      await once(child, "exit");
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
  /** Stops the program if `setUp` fails. */
  async function started(setUp: () => Promise<Engine["send"]>): Promise<Engine> {
    try {
      await once(child, "spawn");
      return { send: await setUp(), stop };
    } catch (cause) {
      await stop();
      throw new Error(`${args.join(" ")} didn't start in ${program}. Is it installed?`, { cause });
    }
  }
  return { home, started };
}

const FIREFOX_PREFS = {
  "marionette.port": 0,
  // The site is at a loopback address, and Firefox must reach nothing else.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "dom.w3c_touch_events.enabled": 1,
};

/** Marionette's messages are JSON, each after its length in bytes and a colon. */
async function connectMarionette(port: number) {
  const socket = connect(port, "127.0.0.1").setEncoding("latin1");
  let unread = "";
  socket.on("data", (chunk) => {
    unread += chunk;
    for (let head = /^\d+:/.exec(unread); head; head = /^\d+:/.exec(unread)) {
      const end = head[0].length + Number.parseInt(head[0], 10);
      if (unread.length < end) return;
      const message = JSON.parse(
        Buffer.from(unread.slice(head[0].length, end), "latin1").toString(),
      );
      unread = unread.slice(end);
      socket.emit(Array.isArray(message) ? `reply ${message[1]}` : "greeting", message);
    }
  });
  await once(socket, "greeting");
  // A command that is under way fails by itself, and stopping Firefox may reset the socket.
  socket.on("error", () => {});
  let lastId = 0;
  return async (name: string, parameters: object): Promise<unknown> => {
    const message = JSON.stringify([0, ++lastId, name, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`, "utf8");
    const [[, , error, result]] = await once(socket, `reply ${lastId}`);
    if (error) throw new Error(`${name}: ${error.message}`);
    return result?.value;
  };
}

export function startFirefox(): Promise<Engine> {
  const { home, started } = launch((home) => {
    const lines = Object.entries(FIREFOX_PREFS).map(([name, to]) => `user_pref("${name}", ${to});`);
    writeFileSync(join(home, "user.js"), lines.join("\n"));
    return ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home];
  });
  return started(async () => {
    const port = (): number => Number(readFileSync(join(home, "MarionetteActivePort"), "utf8"));
    const call = await vi.waitFor(() => connectMarionette(port()), STARTUP);
    await call("WebDriver:NewSession", {});
    await call("WebDriver:SetWindowRect", { width: 1280, height: 860 });
    return (command, parameters) => call(COMMANDS[command][0], parameters);
  });
}

export async function startWebKit(): Promise<Engine> {
  const port = await freePort();
  const display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24"];
  const { started } = launch(() => [...display, "WebKitWebDriver", `--port=${port}`]);
  async function call(path: string, parameters?: object) {
    const request = parameters && { method: "POST", body: JSON.stringify(parameters) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  return started(async () => {
    await vi.waitFor(() => call("status"), STARTUP);
    const { sessionId } = await call("session", { capabilities: {} });
    await call(`session/${sessionId}/window/rect`, { width: 1280, height: 860 });
    return (command, parameters) =>
      call(`session/${sessionId}/${COMMANDS[command][1]}`, parameters);
  });
}
