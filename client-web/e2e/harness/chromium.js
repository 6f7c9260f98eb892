import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** A made-up name for loopback. Unlike `localhost`, it is no secure context, just as on a LAN. */
export const LAN_HOST = "minefield.test";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

/** The same engine without a browser's windows or an emulated GPU, at under half the CPU. */
export function launchLightChromium() {
  return launchChromium(["--disable-gpu"], ["chromium-headless-shell", ...BROWSERS]);
}

export function launchChromium(flags = [], names = BROWSERS) {
  const executablePath = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error("Chromium isn't on the PATH: install it");
  const hosts = `MAP ${LAN_HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  return chromium.launch({
    executablePath,
    args: [`--host-resolver-rules=${hosts}`, "--no-proxy-server", ...flags],
  });
}
