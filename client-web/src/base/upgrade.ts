import { signal } from "@preact/signals";
import type { ServerInfo } from "../generated/protocol";
import { announcement } from "./announcement";
import { request } from "./http";
import { isPrivate } from "./identity";
import { readStored, writeStored } from "./storage";

/** What the server last said about itself. Every page but a room asks when it opens. */
export const serverInfo = signal<ServerInfo>();

/** Reloads the page if the server now ships another client than this one. */
export function reloadIfOutdated(serverBuild: string): void {
  const meta = document.querySelector<HTMLMetaElement>("meta[name=minefield-build]");
  // Reload only once for each build. A cache that keeps serving the old page would cause a loop.
  if (serverBuild === meta?.content || readStored("reloaded", "sessionStorage") === serverBuild)
    return;
  writeStored("reloaded", serverBuild, "sessionStorage");
  location.reload();
}

/** Asks the server for its build, and reloads if that has changed. Does nothing while offline. */
export async function checkForUpgrade(): Promise<void> {
  const server = await request<ServerInfo>("server").catch(() => undefined);
  if (!server) return;
  serverInfo.value = server;
  isPrivate.value = server.access !== "open";
  announcement.value = server.announcement;
  reloadIfOutdated(server.build);
}
