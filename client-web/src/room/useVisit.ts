import { effect, signal, untracked } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { ensureToken, forgetToken } from "../app/identity";
import { reloadIfOutdated } from "../app/upgrade";
import type { RoomId } from "../generated/protocol";
import { isHost } from "../session/state";
import { showFailure } from "../ui/Toast";
import { Visit } from "./visit";

const SIGN_UP_RETRY_MS = 5_000;

/** Stays in a room for as long as the component is shown. */
export function useVisit(id: RoomId): Visit {
  const serverBuild = useMemo(() => signal<string | null>(null), []);
  const visit = useMemo(
    () =>
      new Visit(id, (build) => {
        serverBuild.value = build;
      }),
    [],
  );
  useEffect(() => {
    const { state, session } = visit;
    const wake = (): unknown => document.hidden || session.wake();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    const stops = [
      effect(() => signUpToPlay(visit)),
      effect(() => replaceUnknownToken(visit)),
      dealFirstBoard(visit),
      effect(() => {
        const settled = state.link.status === "live" && state.pending.length === 0;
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
  return visit;
}

/** Only the `welcome` tells a play link from a watch link, which needs no player to be made. */
export function needsSignUp({ state, watchOnly }: Visit): boolean {
  return state.room !== null && state.player === null && !watchOnly;
}

function signUpToPlay(visit: Visit): (() => void) | undefined {
  if (!needsSignUp(visit) || visit.token) return undefined;
  let wanted = true;
  const attempt = async (): Promise<void> => {
    try {
      await ensureToken();
      if (wanted) visit.session.rejoin();
    } catch (error) {
      showFailure(error);
      setTimeout(() => wanted && attempt(), SIGN_UP_RETRY_MS);
    }
  };
  untracked(attempt);
  return () => {
    wanted = false;
  };
}

function replaceUnknownToken({ state: { link }, session, token }: Visit): void {
  if (link.status !== "refused" || link.cause !== "bad_token") return;
  untracked(() => {
    forgetToken(token);
    session.rejoin();
  });
}

/** Co-op needs no lobby: the host of a room with no game yet starts one. */
function dealFirstBoard({ state, session }: Visit): () => void {
  let asked = false;
  return effect(() => {
    const wanted =
      state.link.status === "live" &&
      state.game === null &&
      state.room?.settings.mode === "coop" &&
      isHost(state);
    if (wanted && !asked) session.send({ op: "start" });
    asked = wanted;
  });
}
