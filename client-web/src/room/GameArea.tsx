import type { JSX } from "preact";
import { isOnlyWatching } from "./actions";
import { Countdown } from "./Countdown";
import type { RoomMode } from "./mode";
import { ConnectionBanner, SupersededBanner, WatchingBanner } from "./status";
import type { RoomProps } from "./store";

interface GameAreaProps extends RoomProps {
  /** The mode in the room's settings. */
  mode: RoomMode;
  /** Shown above the stage, unless another tab has taken over. */
  banner: JSX.Element;
  /** Whether a spectator on the play link could take a seat now. */
  seatsAreOpen?: boolean;
  /** Shown while there is no game of this mode. */
  lobby: JSX.Element;
}

/** The mode's stage and result. A finished game stays on show until the room changes mode. */
export function GameArea(props: GameAreaProps): JSX.Element {
  const { store, mode, banner, lobby, seatsAreOpen = false } = props;
  const { room, superseded } = store.state;
  const game = store.state.game?.mode === room?.settings.mode ? store.state.game : null;
  const parts = mode.roomParts.value;
  return (
    <>
      <div class="stage">
        {superseded ? <SupersededBanner store={store} /> : banner}
        {isOnlyWatching(store) && <WatchingBanner store={store} offersSeat={seatsAreOpen} />}
        {game && parts ? <parts.Stage store={store} game={game} /> : lobby}
        {game?.phase === "countdown" && parts?.showsCountdown?.(game) && (
          <Countdown clock={game.clock} />
        )}
      </div>
      <ConnectionBanner store={store} />
      {game?.summary && parts?.Result && (
        <parts.Result store={store} game={game} summary={game.summary} />
      )}
    </>
  );
}
