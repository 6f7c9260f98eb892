// Builds dist/, which is committed so that the server needs only Rust to build.
import { cp, rm } from "node:fs/promises";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });
await cp("static", "dist", { recursive: true });
await build({
  entryPoints: { app: "src/main.tsx" },
  outdir: "dist",
  bundle: true,
  // Each `import()` becomes a file named after its module, fetched when first needed. What
  // such files share with the app goes to chunk.js, so lazy pages must hang from one `import()`.
  splitting: true,
  chunkNames: "[name]",
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  banner: {
    js: "// Generated from client-web/src. Do not edit.",
    css: "/* Generated from client-web/src. Do not edit. */",
  },
});
// The lazy pages' styles are in app.css already.
await rm("dist/extras.css", { force: true });
