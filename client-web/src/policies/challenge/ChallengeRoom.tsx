import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Move } from "../../board/cells";
import type { Highlight } from "../../board/model";
import type { Challenge } from "../../generated/protocol";
import { CoopStage } from "../../modes/coop/CoopStage";
import { isOnlyWatching, openDialog } from "../../room/actions";
import type { GameProps } from "../../room/mode";
import type { ScreenProps } from "../../room/policy";
import {
  ConnectionBanner,
  ConnectionQuality,
  SupersededBanner,
  WatchingBanner,
} from "../../room/status";
import { Confirm } from "../../ui/Dialog";
import { FetchStatus } from "../../ui/FetchStatus";
import { Header } from "../../ui/Header";
import { useTitle } from "../../ui/hooks";
import { Loading } from "../../ui/Loading";
import { useFetch } from "../../ui/useFetch";
import { ChallengeResult } from "./ChallengeResult";
import { challengeTitle } from "./describe";
import { GhostRace } from "./GhostRace";
import "../../room/lazy/no-panel.css";
import "./challenge.css";

export function ChallengeRoom({ store, room }: ScreenProps): JSX.Element {
  const fetched = useFetch<Challenge>(`challenges/${room.challenge}`);
  const challenge = fetched.value;
  const { game, superseded } = store.state;
  const title = challengeTitle(challenge?.settings ?? room.settings);
  useTitle(title);
  const dialog = store.dialog.value;
  // Only the first click needs the ghost, so a game can go on, or be watched, if that is refused.
  const goesOnAlone = !challenge && fetched.failure && (game?.clock.running || game?.summary);
  return (
    <div class="room no-panel challenge-room">
      <Header>
        <h1>{title}</h1>
        <ConnectionQuality store={store} />
      </Header>
      <main tabIndex={-1}>
        <div class="stage">
          {superseded && <SupersededBanner store={store} />}
          {isOnlyWatching(store) && <WatchingBanner store={store} offersSeat={false} />}
          {!challenge && <FetchStatus fetched={fetched} />}
          {game && goesOnAlone && <CoopStage store={store} game={game} />}
          {challenge && !game && <Loading />}
          {challenge && game && <Stage store={store} game={game} challenge={challenge} />}
        </div>
        <ConnectionBanner store={store} />
        {challenge && game?.summary && (
          <ChallengeResult store={store} game={game} summary={game.summary} challenge={challenge} />
        )}
      </main>
      {dialog && typeof dialog === "object" && "onConfirm" in dialog && (
        <Confirm {...dialog} onClose={openDialog(store, null)} />
      )}
    </div>
  );
}

/**
 * The mines are laid already, so only the ghost's first cell is known to be safe. The first click
 * goes there wherever it lands, since a mine would spoil the board for good.
 */
function Stage({ store, game, challenge }: GameProps & { challenge: Challenge }): JSX.Element {
  const [r, c] = challenge.start;
  const isWaiting = (): boolean => {
    const { game, pending } = store.state;
    return game?.phase === "playing" && !game.clock.running && pending.length === 0;
  };
  const waits = isWaiting();
  const highlights = useMemo<Highlight[]>(
    () => (waits ? [{ r, c, kind: "safe" }] : []),
    [waits, store.state.gameKey],
  );
  const steer = (move: Move): Move => (isWaiting() ? { op: "reveal", r, c } : move);
  return (
    <>
      <GhostRace store={store} game={game} challenge={challenge} />
      <CoopStage store={store} game={game} highlights={highlights} steer={steer} />
    </>
  );
}
