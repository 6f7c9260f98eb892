import { load, save } from "./storage";

/** Reloads the page if the server now ships another client than this one. */
export function reloadIfOutdated(serverBuild: string): void {
  const meta = document.querySelector<HTMLMetaElement>("meta[name=minefield-build]");
  // Once for each build, or a cache that keeps serving the old page would make a loop.
  if (serverBuild === meta?.content || load("reloaded", "sessionStorage") === serverBuild) return;
  save("reloaded", serverBuild, "sessionStorage");
  location.reload();
}
