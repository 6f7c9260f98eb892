// `npm run dev`, on a copy of the sources, in front of the real server.
import { appendFileSync, cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { eventually, useSite } from "./harness";
import { boardShown, button, expectMinesLeft, flagCell } from "./harness/room";

const { server, open } = useSite();

const CLIENT = join(import.meta.dirname, "..");

test("the development server plays a game from the sources, and follows an edit", async () => {
  const folder = mkdtempSync(join(tmpdir(), "minefield-dev-"));
  for (const name of ["src", "static", "tsconfig.json"]) {
    cpSync(join(CLIENT, name), join(folder, name), { recursive: true });
  }
  symlinkSync(join(CLIENT, "node_modules"), join(folder, "node_modules"));
  vi.stubEnv("MINEFIELD_SERVER", `http://127.0.0.1:${server.port}`);
  const vite = await createServer({
    configFile: join(CLIENT, "vite.config.ts"),
    root: folder,
    cacheDir: join(folder, "cache"),
    logLevel: "warn",
  });
  onTestFinished(async () => {
    await vite.close();
    rmSync(folder, { recursive: true });
  });
  await vite.listen();

  const page = await open("", { root: vite.resolvedUrls.local[0] });
  let reloads = 0;
  page.on("load", () => reloads++);
  await button(page, "Play").click();
  await boardShown(page);
  await flagCell(page, 0, 0);
  await expectMinesLeft(page, 9);
  expect(reloads).toBe(0);

  appendFileSync(join(folder, "src/app/main.tsx"), 'document.body.dataset.edited = "yes";');
  await eventually(() => page.locator("body").getAttribute("data-edited")).toBe("yes");
  await expectMinesLeft(page, 9);
});
