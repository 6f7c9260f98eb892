// Why a room's socket never opens. A browser tells the page nothing about a refused handshake, so
// the cause is found by asking over HTTP.
import { useState } from "preact/hooks";
import { ApiError, openRoomSocket, request } from "../base/http";
import type { RoomId } from "../generated/protocol";
import { usePoll } from "../ui/hooks";

const CHECK_EVERY_MS = 5_000;

export type ProxyFault = "bad_origin" | "no_socket";

function socketOpens(id: RoomId): Promise<boolean> {
  const socket = openRoomSocket(id);
  return new Promise((resolve) => {
    socket.onclose = () => resolve(false);
    socket.onopen = () => {
      resolve(true);
      socket.close();
    };
  });
}

async function diagnose(id: RoomId): Promise<ProxyFault | undefined> {
  const checkOrigin = (): Promise<void> => request("server/origin-check", { method: "POST" });
  try {
    // A socket that fails between two good requests wasn't lost to a restart.
    await checkOrigin();
    if (await socketOpens(id)) return undefined;
    await checkOrigin();
    return "no_socket";
  } catch (error) {
    return error instanceof ApiError && error.code === "bad_origin" ? error.code : undefined;
  }
}

/** For a component that is shown while the room can't be reached. Undefined if the server is away. */
export function useProxyFault(id: RoomId): ProxyFault | undefined {
  const [fault, setFault] = useState<ProxyFault>();
  usePoll(CHECK_EVERY_MS, () => diagnose(id).then(setFault));
  return fault;
}
