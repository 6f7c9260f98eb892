// A picture of every page, empty and full, light and dark, on a desktop and a phone, with axe's
// findings on each.
import { join } from "node:path";
import axe from "axe-core";
import type { Browser } from "playwright-core";
import type { Server } from "../e2e/harness/server";
import type { NewPlayer } from "../src/generated/protocol";
import { stage, stageQuickRace } from "./scene";
import { show, visit } from "./visit";

const SCREENS = { desktop: { width: 1366, height: 657 }, phone: { width: 360, height: 640 } };

const named = (...paths: string[]): Record<string, string> =>
  Object.fromEntries(paths.map((path) => [path.replace("/", "-") || "home", path]));

/** The pages that differ once there has been play. */
const FILLING = named("", "daily", "leaderboards", "profile", "clubs", "learn", "admin");
const STEADY = {
  ...named(
    "learn/numbers",
    "learn/puzzles",
    "learn/mistakes",
    "analysis",
    "how-to-play",
    "api-docs",
    "join",
  ),
  ...named("invite", "sign-in", "nowhere"),
};

export async function run(server: Server, browser: Browser, folder: string): Promise<void> {
  async function tour(state: string, pages: Record<string, string>, as?: NewPlayer): Promise<void> {
    for (const [screen, size] of Object.entries(SCREENS)) {
      const page = await visit(browser, { ...size, theme: "light" }, as);
      for (const [name, path] of Object.entries(pages)) {
        await show(page, server.url + path);
        await page.evaluate(axe.source);
        for (const colorScheme of ["light", "dark"] as const) {
          await page.emulateMedia({ colorScheme });
          const file = `${name}-${state}-${screen}-${colorScheme}.png`;
          await page.screenshot({ path: join(folder, file), fullPage: true });
          const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
          for (const { id, nodes } of violations) {
            console.error(`${file}: ${id} at ${nodes.map(({ target }) => target).join(", ")}`);
            process.exitCode = 1;
          }
        }
      }
      await page.close();
    }
  }

  await tour("empty", { ...FILLING, ...STEADY });
  const { viewer, club, coop, tournament, game, challenge, attempt } = await stage(server);
  const [, invite] = server.command("invite", "--admin").split("#");
  await server.api("players/me/invite", { invite }, viewer.token);
  const room = async (settings: object): Promise<string> =>
    `r/${(await server.room(viewer, settings)).id}`;
  const roomFrom = async (path: string, body: object): Promise<string> =>
    `r/${(await server.api(path, body, viewer.token)).room}`;
  const full = {
    ...FILLING,
    leaderboards: "leaderboards?style=no_guess",
    player: `p/${viewer.id}`,
    club: `c/${club}`,
    league: `c/${club}?show=league`,
    coop: `r/${coop.id}`,
    solo: `${await room({ mode: "coop", level: "expert" })}?solo`,
    hunt: await room({ mode: "hunt" }),
    pairs: await room({ mode: "pairs" }),
    run: await room({ mode: "coop", run: true }),
    champion: `r/${tournament.id}`,
    presenter: `present/${tournament.watch_id}`,
    tournament: `t/${tournament.tournament}`,
    replay: `g/${game}`,
    challenge: `challenge/${challenge}`,
    ghost: await roomFrom(`challenges/${challenge}/attempts`, {}),
    versus: `versus/${attempt}`,
    waiting: await roomFrom("quick-races", { level: "beginner" }),
    embed: "embed/daily",
  };
  await tour("full", full, viewer);
  await tour("full", { quick: `r/${await stageQuickRace(server, viewer)}` }, viewer);
}
