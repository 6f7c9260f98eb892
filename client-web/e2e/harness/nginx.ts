import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { vi } from "vitest";
import { LAN_HOST, Server } from "./index";
import { freePort } from "./ports";

const MANUAL = readFileSync(join(import.meta.dirname, "../../../docs/hosting.md"), "utf8");

/**
 * The server, with its limits on, behind nginx with TLS: both exactly as docs/hosting.md sets
 * them up, but for the ports, the host name and the certificate.
 */
export async function startBehindNginx() {
  const folder = mkdtempSync(join(tmpdir(), "minefield-nginx-"));
  const port = await freePort();
  const [, command, site] = /```sh\nminefield ([^`]+)```\s+```nginx\n([^`]+)```/.exec(MANUAL);
  const flags = command.replace("example.com", `${LAN_HOST}:${port}`).trim().split(" ");
  const server = new Server();
  server.limited = true;
  await server.start(flags.toSpliced(flags.indexOf("--listen"), 2));

  const certify = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${LAN_HOST} -addext subjectAltName=DNS:${LAN_HOST} -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", certify.split(" "), { cwd: folder, stdio: "ignore" });
  const local = site
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("127.0.0.1:8080", `127.0.0.1:${server.port}`)
    .replaceAll("/etc/letsencrypt/live/example.com", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${folder};`)
    .join(" ");
  const whole = `daemon off; master_process off; pid pid; events {} http { ${scratch} ${local} }`;
  writeFileSync(join(folder, "nginx.conf"), whole);
  const nginx = spawn("nginx", ["-p", folder, "-e", "stderr", "-c", "nginx.conf"], {
    stdio: "inherit",
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });

  /** One request through nginx, from the loopback address `from`. */
  async function call(path: string, { from = "127.0.0.1", headers = {}, body = undefined } = {}) {
    const sent = request(`https://127.0.0.1:${port}${path}`, {
      method: body ? "POST" : "GET",
      headers: { Host: `${LAN_HOST}:${port}`, ...headers },
      localAddress: from,
      ca: readFileSync(join(folder, "fullchain.pem")),
      servername: LAN_HOST,
    });
    const [reply] = await once(sent.end(JSON.stringify(body)), "response");
    return { status: reply.statusCode, headers: reply.headers, text: await text(reply) };
  }

  async function stop() {
    nginx.kill();
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }

  await vi
    .waitFor(() => call("/mines/"), 20_000)
    .catch((error) => stop().then(() => Promise.reject(error)));
  return { server, root: `https://${LAN_HOST}:${port}/mines/`, call, stop };
}
