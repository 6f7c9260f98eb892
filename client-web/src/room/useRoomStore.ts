import { computed, effect, signal, untracked } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { forgetToken, identity, refreshIdentity } from "../base/identity";
import { reloadIfOutdated } from "../base/upgrade";
import type { ErrorCode, RoomId } from "../generated/protocol";
import { isHost } from "../session/state";
import type { RoomModes } from "./mode";
import { RoomStore } from "./store";
import { guardAgainstStrayPresses } from "./strayPresses";

/** Stays in a room for as long as the component is shown. */
export function useRoomStore(id: RoomId, modes: RoomModes): RoomStore {
  const serverBuild = useMemo(() => signal<string | null>(null), []);
  const store = useMemo(
    () =>
      new RoomStore(
        id,
        (mode) => modes[mode].reducer,
        (build) => {
          serverBuild.value = build;
        },
      ),
    [],
  );
  useEffect(() => {
    const { state, session } = store;
    const wake = (): unknown => document.hidden || session.wake();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    const stops = [
      effect(() => joinAsPlayer(store)),
      followOwnName(store),
      effect(() => replaceUnknownToken(store)),
      startFirstGame(store, modes),
      guardAgainstStrayPresses(store),
      effect(() => {
        const settled = state.connection.status === "live" && state.pending.length === 0;
        if (serverBuild.value && settled) reloadIfOutdated(serverBuild.value);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
      session.close();
    };
  }, []);
  return store;
}

/** Whether a private server has refused someone who has no player. */
export function isForStrangers(cause: ErrorCode): boolean {
  return cause === "invite_required" || cause === "sign_in_required";
}

/** A viewer who came with no player joins again as soon as they have one. */
function joinAsPlayer({ state, session, token }: RoomStore): void {
  const { connection } = state;
  const wasStranger = connection.status === "refused" && isForStrangers(connection.cause);
  const isNameless = wasStranger || (state.room !== null && state.player === null);
  if (isNameless && identity.value.token && !token) untracked(() => session.rejoin());
}

/** The room hears first of a rename on another device. */
function followOwnName({ state }: RoomStore): () => void {
  const own = computed(() => state.room?.seats.find((one) => one.player === state.player)?.name);
  return own.subscribe((name) => name && name !== identity.value.name && refreshIdentity());
}

function replaceUnknownToken({ state: { connection }, session, token }: RoomStore): void {
  if (connection.status !== "refused" || connection.cause !== "bad_token") return;
  untracked(() => {
    forgetToken(token);
    session.rejoin();
  });
}

/** In a mode that needs no lobby, the host's page starts the room's first game by itself. */
function startFirstGame({ state, session }: RoomStore, modes: RoomModes): () => void {
  let asked = false;
  return effect(() => {
    const wanted =
      state.connection.status === "live" &&
      state.game === null &&
      state.room !== null &&
      modes[state.room.settings.mode].startsItself === "always" &&
      isHost(state);
    if (wanted && !asked) session.send({ op: "start" });
    asked = wanted;
  });
}
