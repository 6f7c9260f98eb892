// The clicks of the game on show. The server counts them too, but tells only at the end.

import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { readStored, writeStored } from "../../../base/storage";
import type { Move } from "../../../board/cells";
import type { RoomStore } from "../../../room/store";

export interface Clicks {
  /** The `gameKey` of the game that they were made in. */
  game: string;
  reveals: number;
  marks: number;
  chords: number;
}

export const NO_CLICKS: Clicks = { game: "", reveals: 0, marks: 0, chords: 0 };

const STORED_AS = "solo-clicks";

function withClick(clicks: Clicks, game: string, { op }: Move): Clicks {
  const kind = op === "reveal" ? "reveals" : op === "chord" ? "chords" : "marks";
  const before = clicks.game === game ? clicks : NO_CLICKS;
  return { ...before, game, [kind]: before[kind] + 1 };
}

/** Counts from now on, and carries the count over a reload. */
export function useClicks(store: RoomStore): ReadonlySignal<Clicks> {
  const clicks = useSignal(NO_CLICKS);
  useLayoutEffect(() => {
    clicks.value = readStored<Clicks>(STORED_AS, "sessionStorage") ?? NO_CLICKS;
    store.onMoved = (move) => {
      clicks.value = withClick(clicks.value, store.state.gameKey, move);
    };
    const keep = (): void => {
      const { game, gameKey } = store.state;
      // On the next page, the game's key is its id.
      const kept = clicks.value.game === gameKey ? { ...clicks.value, game: game?.id } : null;
      writeStored(STORED_AS, kept, "sessionStorage");
    };
    addEventListener("pagehide", keep);
    return () => {
      keep();
      store.onMoved = undefined;
      removeEventListener("pagehide", keep);
    };
  }, []);
  return clicks;
}
