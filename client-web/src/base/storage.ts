// Small JSON values kept in the browser. Where storage is blocked, they last as long as the page.
import { signal } from "@preact/signals";
import { siteUrl } from "./http";

type Area = "localStorage" | "sessionStorage";

/** Whether the browser has refused to keep something. */
export const isStorageBlocked = signal(false);

/** Two servers under one host name must not share a token. */
export function storageKey(name: string): string {
  return `minefield${siteUrl("").pathname}${name}`;
}

export function readStored<T>(name: string, area: Area = "localStorage"): T | undefined {
  try {
    return JSON.parse(window[area].getItem(storageKey(name)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStored(name: string, value: unknown, area: Area = "localStorage"): void {
  try {
    window[area].setItem(storageKey(name), JSON.stringify(value));
  } catch {
    // The caller still holds the value.
    isStorageBlocked.value = true;
  }
}
