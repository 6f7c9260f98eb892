import type { JSX } from "preact";
import { announceNow } from "../../base/announce";
import { wakeSound } from "../../base/sound";
import type { Position } from "../../board/cells";
import type { PairsView } from "../../generated/protocol";
import { canRestartAtOnce, isRunning, restart } from "../../room/actions";
import { Turn, turnInWords } from "../../room/lazy/turns/Turn";
import { Meter, Timer } from "../../room/Meter";
import type { GameProps } from "../../room/mode";
import { isHost, isPlaying } from "../../session/state";
import { IconButton } from "../../ui/Icon";
import { Cards } from "./Cards";
import { pairsFound } from "./describe";
import { Scores } from "./Scores";
import { useTurning } from "./useTurning";
import { pairsWords } from "./words";

export type PairsProps = GameProps & { pairs: PairsView };

export function PairsStage({ store, game, pairs }: PairsProps): JSX.Element {
  const { state } = store;
  const words = pairsWords.value;

  const cells = game.board ?? [];
  const isOwnTurn = isPlaying(state) && pairs.turn === state.seat;
  const turning = useTurning(store, game, pairs);
  const turnCard = (card: Position, again: boolean): void => {
    wakeSound();
    if (isOwnTurn) turning.turn(card, again);
    else announceNow(pairs.hands.length > 1 ? turnInWords(store, pairs.turn) : "");
  };

  const left = (game.rows * game.cols) / 2 - pairsFound(pairs);
  return (
    <>
      <div class="hud">
        <div>
          <Meter icon="cards" label={words.pairsLeft} value={left} />
          <Meter icon="steps" label={words.moves} value={pairs.moves} />
        </div>
        <div>
          {isHost(state) && (
            <IconButton icon="renew" label={words.dealAgain} onClick={() => restart(store)} />
          )}
        </div>
        <div>
          <Timer clock={game.clock} />
        </div>
      </div>
      <Scores pairs={pairs} nameOf={(seat) => store.nameOf(seat)} />
      {pairs.hands.length > 1 && (
        <Turn store={store} game={game} turn={pairs.turn} endsMs={pairs.turn_ends_ms} />
      )}
      <Cards
        cells={cells}
        hands={pairs.hands}
        pending={turning.chosen}
        interactive={isOwnTurn}
        onTurn={turnCard}
        onRestart={canRestartAtOnce(store) ? () => restart(store) : undefined}
      />
      <Latecomers store={store} game={game} pairs={pairs} />
    </>
  );
}

/** Its space is always kept, so that the cards don't shift when someone arrives. */
function Latecomers({ store, pairs }: PairsProps): JSX.Element | null {
  const waiting = store.state.room?.seats.filter(
    ({ seat, seated, online }) => seated && online && !pairs.hands.some((one) => one.seat === seat),
  );
  const isShown = waiting?.length && isRunning(store) && isHost(store.state);
  const words = pairsWords.value;
  return (
    <p class="stage-line latecomers hint" role="status">
      {isShown ? words.waiting(waiting.length) : null}
      {isShown ? (
        <button type="button" class="button small" onClick={() => restart(store)}>
          {words.dealAgain}
        </button>
      ) : null}
    </p>
  );
}
