import type { SeatView } from "../generated/protocol";
import { t } from "../i18n";

/** What to call whoever has a seat, in the reader's language if the server chose it. */
export function seatName(one: Pick<SeatView, "name" | "bot"> | undefined): string {
  if (one?.bot) return t.value.bots.strengths[one.bot].name;
  return one?.name || t.value.room.nameless;
}
