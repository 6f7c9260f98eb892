// Usage: npm run screenshots [-- FOLDER]
// Remakes the README's pictures or, given a folder, puts a picture of every page in it.
import { join } from "node:path";
import { runnerImport } from "vite";
import { launchLightChromium } from "../e2e/harness/chromium.js";

const [folder] = process.argv.slice(2);
// Node 20 can't import TypeScript by itself.
const load = async (path) => (await runnerImport(join(import.meta.dirname, path))).module;

const { Server } = await load("../e2e/harness/server.ts");
const { run } = await load(folder ? "tour.ts" : "readme.ts");
const [server, browser] = [await new Server().start(), await launchLightChromium()];
try {
  await run(server, browser, folder);
} finally {
  await browser.close();
  await server.stop();
}
