// Indicators and banners about the viewer's connection and seat.
import type { JSX } from "preact";
import { t } from "../base/words";
import { isLeftOut, isRunning } from "./actions";
import type { RoomProps, RoomStore } from "./store";

/** The longest round trips that earn three bars and two. */
const GOOD_MS = 100;
const FAIR_MS = 250;

export function ConnectionQuality({ store }: RoomProps): JSX.Element {
  const { connection } = store.state;
  const words = t.value.room;
  const ms = connection.status === "live" ? (connection.roundTripMs ?? 0) : undefined;
  const bars = ms === undefined ? 0 : ms <= GOOD_MS ? 3 : ms <= FAIR_MS ? 2 : 1;
  const label = ms === undefined ? words.reconnecting : words.roundTrip(ms);
  return (
    <span class="quality" role="img" aria-label={label} title={label} data-bars={bars}>
      <i />
      <i />
      <i />
      <small translate={false}>{ms !== undefined && `${ms} ms`}</small>
    </span>
  );
}

/** It floats over the page, because shifting the board could make a player click a mine. */
export function ConnectionBanner({ store }: RoomProps): JSX.Element {
  const { connection } = store.state;
  const words = t.value.room;
  const causes: Record<string, string> = words.outages;
  return (
    <div role="status" class="outage-region">
      {connection.status !== "live" && (
        <p class="outage">{causes[connection.cause ?? ""] ?? words.reconnecting}</p>
      )}
    </div>
  );
}

export function Banner({ text, children }: { text: string; children?: JSX.Element }): JSX.Element {
  return (
    <div class="banner" role="status">
      <p>{text}</p>
      {children}
    </div>
  );
}

export function SupersededBanner({ store }: RoomProps): JSX.Element {
  return (
    <Banner text={t.value.errors.superseded}>
      <button type="button" class="button primary" onClick={() => store.send({ op: "sit" })}>
        {t.value.room.playHere}
      </button>
    </Banner>
  );
}

/** Tells someone who waits, for a seat or for a game to end, what they can expect. */
export function WaitingBanner({ store }: RoomProps): JSX.Element | null {
  const { waiting, seat } = store.state;
  const words = t.value.room;
  if (isLeftOut(store) && (waiting || seat !== null)) return <Banner text={words.waitingForGame} />;
  if (isHeldByAbsent(store)) return <Banner text={words.waitingForAbsent} />;
  return waiting ? <Banner text={words.waitingForSeat} /> : null;
}

/** Whether the viewer is done with a race that only absent racers keep open. */
function isHeldByAbsent(store: RoomStore): boolean {
  if (store.state.participation !== "done" || !isRunning(store)) return false;
  const { room, game } = store.state;
  const racing = game?.race?.racers.filter(({ outcome }) => !outcome) ?? [];
  const away = room?.seats.filter(({ online }) => !online).map(({ seat }) => seat);
  return racing.length > 0 && racing.every(({ seat }) => away?.includes(seat));
}

/** Tells a spectator that they are one, and offers a seat where they could have one. */
export function WatchingBanner({
  store,
  offersSeat,
}: RoomProps & { offersSeat: boolean }): JSX.Element {
  const words = t.value.room;
  return (
    <Banner text={words.youWatch}>
      {offersSeat && !store.watchOnly ? (
        <button type="button" class="button small" onClick={() => store.send({ op: "sit" })}>
          {words.sit}
        </button>
      ) : undefined}
    </Banner>
  );
}
