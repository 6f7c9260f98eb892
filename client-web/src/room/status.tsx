// What the room says of the viewer's connection and standing.
import type { JSX } from "preact";
import { t } from "../i18n";
import { entryOf } from "../session/game";
import { isRunning } from "./actions";
import { NextQuickRace } from "./NextGame";
import type { VisitProps } from "./visit";

/** The longest round trips that earn three bars and two. */
const GOOD_MS = 100;
const FAIR_MS = 250;

export function LinkQuality({ visit }: VisitProps): JSX.Element {
  const { link } = visit.state;
  const words = t.value.room;
  const ms = link.status === "live" ? (link.roundTripMs ?? 0) : undefined;
  const bars = ms === undefined ? 0 : ms <= GOOD_MS ? 3 : ms <= FAIR_MS ? 2 : 1;
  const label = ms === undefined ? words.reconnecting : words.roundTrip(ms);
  return (
    <span class="quality" role="img" aria-label={label} title={label} data-bars={bars}>
      <i />
      <i />
      <i />
      <small>{ms !== undefined && `${ms} ms`}</small>
    </span>
  );
}

/** It floats, since a board that shifted under a player's hand would cost them the game. */
export function LinkBanner({ visit }: VisitProps): JSX.Element {
  const { link } = visit.state;
  const words = t.value.room;
  const causes: Record<string, string> = words.outages;
  return (
    <div role="status" class="outage-region">
      {link.status !== "live" && (
        <p class="outage">{causes[link.cause ?? ""] ?? words.reconnecting}</p>
      )}
    </div>
  );
}

export function RoleBanner({ visit }: VisitProps): JSX.Element | null {
  const { superseded, waiting, seat, room, game } = visit.state;
  const words = t.value.room;
  const banner = (text: string, action?: JSX.Element): JSX.Element => (
    <div class="banner" role="status">
      <p>{text}</p>
      {action}
    </div>
  );
  if (superseded) {
    return banner(
      t.value.errors.superseded,
      <button type="button" class="button primary" onClick={() => visit.send({ op: "sit" })}>
        {words.playHere}
      </button>,
    );
  }
  const leftOut = isRunning(visit) && game !== null && entryOf(game, seat) === "left_out";
  if (room?.kind === "quick") {
    const late = leftOut && !visit.watchOnly;
    return late ? banner(t.value.race.tooLate, <NextQuickRace visit={visit} />) : null;
  }
  if (leftOut && (waiting || seat !== null)) return banner(words.waitingForGame);
  return waiting ? banner(words.waitingForSeat) : null;
}
