import { announce } from "../base/announce";
import { preciseTime } from "../base/format";
import { t } from "../base/words";
import type { ServerEvent } from "../generated/protocol";

/** Announces lost lives and the result, for a game on one board. The board announces the moves. */
export function narrateSharedBoard(event: ServerEvent): void {
  const words = t.value.room;
  if (event.ev === "cells" && event.lives) announce(words.livesLeft(event.lives));
  if (event.ev === "over") announce(`${words.results[event.result]} ${preciseTime(event.ms)}`);
}
