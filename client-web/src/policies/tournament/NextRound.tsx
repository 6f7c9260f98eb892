import type { JSX } from "preact";
import { clockTime, formatDate } from "../../base/format";
import { t } from "../../base/words";
import type { Tournament } from "../../generated/protocol";
import { AddBotButton } from "../../room/AddBotButton";
import { openDialog } from "../../room/actions";
import { ReadyButton } from "../../room/ReadyButton";
import type { RoomProps } from "../../room/store";
import { isHost } from "../../session/state";
import { useSecondsUntil } from "../../ui/hooks";
import { roundName } from "./describe";
import { tournamentWords } from "./words";

/** Further off than this, a time of day says more than a countdown. */
const COUNTED_DOWN_S = 3600;

/** Between rounds: the host's start button or a racer's ready mark, and any timer. */
export function NextRound({ store }: RoomProps): JSX.Element | null {
  const { room, seat, tournament, superseded } = store.state;
  if (!room || !tournament || superseded) return null;
  const words = tournamentWords.value;
  const host = isHost(store.state);
  if (tournament.finished) {
    return host ? (
      <div class="next-game">
        <button type="button" class="button primary" onClick={openDialog(store, "settings")}>
          {words.again}
        </button>
      </div>
    ) : null;
  }

  const cuts = new Map(tournament.standings.map((one) => [one.seat, one.cut_after]));
  const racers = room.seats.filter(
    (one) =>
      one.seated &&
      one.online &&
      (cuts.has(one.seat) ? !cuts.get(one.seat) : tournament.takes_latecomers),
  );
  const guests = racers.filter((one) => one.seat !== seat);
  const tooFew = racers.length < 2;
  const ready = guests.filter((one) => one.ready || one.bot).length;
  const hint = host ? t.value.room.readyCount(ready, guests.length) : words.hostStarts;
  return (
    <div class="next-game">
      {host ? (
        <button
          type="button"
          class="button primary"
          disabled={tooFew}
          onClick={() => store.send({ op: "start" })}
        >
          {words.start(roundName(tournament, tournament.rounds_played))}
        </button>
      ) : (
        racers.some((one) => one.seat === seat) && <ReadyButton store={store} />
      )}
      {host && tooFew && tournament.takes_latecomers && <AddBotButton store={store} />}
      <StartTime store={store} tournament={tournament} otherwise={tooFew ? words.needsTwo : hint} />
    </div>
  );
}

type StartTimeProps = RoomProps & { tournament: Tournament; otherwise?: string };

/** When the next round starts by itself, or else the `otherwise` text. */
export function StartTime({ store, tournament, otherwise }: StartTimeProps): JSX.Element | null {
  const { room, roomAt } = store.state;
  const inMs = room?.starts_in_ms ?? null;
  const seconds = useSecondsUntil({ ms: 0, running: true, at: roomAt }, inMs ?? 0);
  const words = tournamentWords.value;
  if (inMs !== null && seconds < COUNTED_DOWN_S) {
    return (
      <span class="starts-in" role="timer" translate={false}>
        {words.startsIn(clockTime(seconds))}
      </span>
    );
  }
  const at = tournament.rounds_played === 0 ? tournament.starts_at_ms : null;
  if (at === null || at < Date.now()) return otherwise ? <p class="hint">{otherwise}</p> : null;
  const when = formatDate(at, { dateStyle: "medium", timeStyle: "short" });
  return <span class="starts-in">{words.startsAt(when)}</span>;
}
