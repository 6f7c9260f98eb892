import { useMemo } from "preact/hooks";
import type { Position } from "../board/cells";
import type { Session } from "../session/session";

/** The server passes cursors on ten times a second, so sending faster would be waste. */
const GAP_MS = 100;

/** Sends the pointer's position at once, then its latest one after each gap. */
export function useCursorSender(session: Session): (at: Position | null) => void {
  return useMemo(() => {
    let resting = false;
    let unsent: Position | null | undefined;
    const flush = (): void => {
      resting = unsent !== undefined;
      if (unsent === undefined) return;
      const round = (value: number): number => Math.floor(value * 100) / 100;
      session.send({ op: "cursor", at: unsent && [round(unsent.r), round(unsent.c)] });
      unsent = undefined;
      setTimeout(flush, GAP_MS);
    };
    return (at: Position | null) => {
      unsent = at;
      if (!resting) flush();
    };
  }, [session]);
}
