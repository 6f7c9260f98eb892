import { signal } from "@preact/signals";
import type { Announcement } from "../generated/protocol";

/** What the server last said of itself: to a page that asked, or on a room's socket. */
export const announcement = signal<Announcement>();

export function serverName(): string {
  return announcement.value?.server_name ?? "Minefield";
}
