// The README's pictures.
import { join } from "node:path";
import type { Browser } from "playwright-core";
import type { Server } from "../e2e/harness/server";
import { stage } from "./scene";
import { type Look, show, visit } from "./visit";

const DOCS = join(import.meta.dirname, "../../docs");
const SMALL: Look = { width: 1024, height: 640, theme: "light" };

export async function run(server: Server, browser: Browser): Promise<void> {
  const { viewer, coop, teammates, tournament } = await stage(server);
  const shoot = async (
    name: string,
    path: string,
    look: Look,
    prepare?: () => Promise<void>,
  ): Promise<void> => {
    const page = await visit(browser, look, viewer);
    await show(page, server.url + path);
    await prepare?.();
    await page.screenshot({ path: join(DOCS, `${name}.png`) });
    await page.close();
  };
  await shoot("screenshot", `r/${coop.id}`, { ...SMALL, width: 1366, height: 657 }, async () => {
    for (const [nth, actor] of teammates.entries()) {
      const [r, c] = (await actor.certainCells()).safe.at(-nth) ?? [0, 0];
      await actor.send({ op: "cursor", at: [r + 0.5, c + 0.5] });
    }
    // Cursors are sent on at a steady pace, and not at once.
    await new Promise((resolve) => setTimeout(resolve, 500));
  });
  await shoot("images/home", "", SMALL);
  await shoot("images/daily", "daily", { ...SMALL, theme: "dark" });
  await shoot("images/champion", `present/${tournament.watch_id}`, SMALL);
}
