// `npm run build` writes dist/, which is committed so that the server needs only Rust to build.
// `npm run dev` serves the sources instead, in front of a server that is already running.
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { devPage } from "./dev-page.ts";

const SERVER = process.env.MINEFIELD_SERVER ?? "http://127.0.0.1:8080";

const BANNER = "/* Generated from client-web/src. Do not edit. */\n";

/** The catalogues that a first game needs. */
const FIRST_WORDS = "(base/words|labels|pages/home/words|modes/coop(/solo)?/words)";

/** What the way from the home page to a co-op game needs. */
const FIRST_GAME = [
  "(ui/)?board/.*",
  "ui/ListItem",
  "(session|room)/(?!lazy/).*",
  "pages/home/(CodeBox|Home|home|PublicRooms|ways|words/index)",
  "minesweeper/(BoardBox|difficulty/least|Hud|SeatProgress|counts|minesweeper|narrate|useTeammates)",
  "modes/coop/(CoopStage|PlainStage|room|soloResult|tallies|words/index)",
  "policies/hosted/(HostedRoom|StartOrReady)",
];

/**
 * Each `import()` gets a file, and so does any code that several of them share. These groups keep
 * together what is always needed together, since many small files are slow and compress badly.
 */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: "app", tags: ["$initial"] },
  { name: "en", test: new RegExp(`/${FIRST_WORDS}/en\\b`) },
  { name: "zh", test: new RegExp(`/${FIRST_WORDS}/zh\\b`) },
  { name: "first-game", test: new RegExp(`/src/(${FIRST_GAME.join("|")})\\.(tsx?|css)$`) },
];

const banner: Plugin = {
  name: "banner",
  generateBundle: {
    order: "post",
    handler(_options, files) {
      for (const file of Object.values(files)) {
        if (file.type === "chunk") file.code = BANNER + file.code;
        else if (file.fileName.endsWith(".css")) file.source = BANNER + file.source;
      }
    },
  },
};

export default defineConfig({
  // The site may be under any sub-path, so files find each other by relative addresses.
  base: "./",
  appType: "custom",
  publicDir: "static",
  plugins: [devPage(SERVER), banner],
  // Vite would look for these in an index.html at the root, and reload the page on finding one
  // late.
  optimizeDeps: { entries: ["src/app/main.tsx"] },
  server: {
    host: "127.0.0.1",
    // The Host header is passed on unchanged, so it matches the Origin that the server checks.
    proxy: { "/api/": { target: SERVER, ws: true } },
  },
  build: {
    // The oldest browsers that work. index.html names them, and too-old.css detects older ones.
    target: ["chrome111", "firefox121", "safari16.4"],
    // The default, Lightning CSS, would rewrite colours and media queries for older browsers.
    cssMinify: "esbuild",
    // The server's asset route has no folders.
    assetsDir: "",
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { app: "src/app/main.tsx" },
      output: {
        // A file's address has the build in it, so its name needs no hash. Those would be 2 kB of
        // the first load.
        entryFileNames: "app.js",
        chunkFileNames: "[name].js",
        assetFileNames: "[name][extname]",
        codeSplitting: { groups: CHUNKS },
      },
    },
  },
});
