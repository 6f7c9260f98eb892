// The short codes that lead to rooms. Each `id` is a room's play id: a watch id is refused.
import type { CurrentCode, RoomCode, RoomId, RoomLink } from "../generated/protocol";
import { read, requestAsPlayer } from "./identity";

/** The page on which a code is typed. */
export const JOIN_PATH = "join";

/** The room's code, which is null if it has none. An open server needs no player for it. */
export function readCode(id: RoomId): Promise<CurrentCode> {
  return read(`rooms/${id}/code`);
}

/** For the host: the room's code, new unless one is live, and good for two hours from now. */
export function askForCode(id: RoomId): Promise<RoomCode> {
  return requestAsPlayer(`rooms/${id}/code`, { method: "POST" });
}

/** For the host. */
export function withdrawCode(id: RoomId): Promise<void> {
  return requestAsPlayer(`rooms/${id}/code`, { method: "DELETE" });
}

export function findRoom(code: string): Promise<RoomLink> {
  return read(`codes/${encodeURIComponent(code)}`);
}
