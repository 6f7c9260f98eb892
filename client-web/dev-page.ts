import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";

/** For `npm run dev`: answers every page's path with index.html, filled in as the server would. */
export function devPage(server: string): Plugin {
  async function render(): Promise<string> {
    const reply = await fetch(`${server}/api/v1/server`);
    // A page that names another build than the server's takes itself for outdated, and reloads.
    const { build } = (await reply.json()) as { build: string };
    const html = await readFile(new URL("static/index.html", import.meta.url), "utf8");
    return html
      .replace(/<link rel="stylesheet".*?>/, '<script type="module" src="@vite/client"></script>')
      .replace("assets/%BUILD%/app.js", "src/app/main.tsx")
      .replaceAll("assets/%BUILD%/", "")
      .replaceAll("%BUILD%", build)
      .replace("%BASE%", "/")
      .replace("%IMAGE%", "/icon-512.png")
      .replace("%CARD%", "summary")
      .replace(/%TITLE%|%DESCRIPTION%/g, "Minefield");
  }

  return {
    name: "dev-page",
    // Returning a function puts this handler after Vite's own, which serve the files.
    configureServer: (vite) => () => {
      vite.middlewares.use(async (_request, response) => {
        try {
          const html = await render();
          response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(html);
        } catch (error) {
          const advice = "Start `minefield serve`, or set MINEFIELD_SERVER to its address.";
          response
            .writeHead(502, { "Content-Type": "text/plain" })
            .end(`No Minefield server answered at ${server} (${error}). ${advice}`);
        }
      });
    },
  };
}
