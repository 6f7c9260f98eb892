import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { announce, answer, prepareAnnouncements } from "../board/announce";
import { type Position, symbolAt } from "../board/cells";
import type { PairsView } from "../generated/protocol";
import { canRestartAtOnce, isRunning, restart } from "../room/actions";
import { Meter, Timer } from "../room/Hud";
import type { VisitProps } from "../room/visit";
import type { Clock } from "../session/clock";
import type { Game } from "../session/game";
import { isHost, isPlaying } from "../session/state";
import { playSound, wakeSound } from "../sound";
import { useSecondsUntil } from "../ui/hooks";
import { Icon, IconButton } from "../ui/Icon";
import { Cards } from "./Cards";
import { narratePairs, turnInWords } from "./narrate";
import { FACE_DOWN, pairsFound } from "./play";
import { Scores } from "./Scores";
import { pairsWords } from "./words";

/** From here on, a turn's seconds are shown. */
const HURRY_SECONDS = 10;

export type PairsProps = VisitProps & { game: Game; pairs: PairsView };

export function PairsStage({ visit, game, pairs }: PairsProps): JSX.Element {
  const { state } = visit;
  const words = pairsWords.value;
  useLayoutEffect(() => {
    prepareAnnouncements();
    return visit.listen((event, before) => narratePairs(visit, event, before));
  }, []);

  const cells = game.board ?? [];
  const isOwnTurn = isPlaying(state) && pairs.turn === state.seat;
  const turn = turnInWords(visit, pairs);
  useEffect(() => {
    if (turn) announce(turn);
  }, [game.id, pairs.turn]);
  const turnCard = (card: Position): void => {
    wakeSound();
    const isAsked = state.pending.some(({ r, c }) => r === card.r && c === card.c);
    if (!isOwnTurn) answer(turn);
    else if (symbolAt(cells, card) === FACE_DOWN && !isAsked) visit.move({ op: "reveal", ...card });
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
            <IconButton icon="renew" label={words.dealAgain} onClick={() => restart(visit)} />
          )}
        </div>
        <div>
          <Timer clock={game.clock} />
        </div>
      </div>
      <Scores pairs={pairs} nameOf={(seat) => visit.nameOf(seat)} />
      {pairs.hands.length > 1 && (
        <p class="turn" data-own={isOwnTurn}>
          <bdi>{turn}</bdi>
          {pairs.turn_ends_ms !== null && (
            <TurnTimer clock={game.clock} endsMs={pairs.turn_ends_ms} isOwn={isOwnTurn} />
          )}
        </p>
      )}
      <Cards
        cells={cells}
        hands={pairs.hands}
        pending={state.pending}
        interactive={isOwnTurn}
        onTurn={turnCard}
        onRestart={canRestartAtOnce(visit) ? () => restart(visit) : undefined}
      />
      <Latecomers visit={visit} game={game} pairs={pairs} />
    </>
  );
}

function TurnTimer(props: { clock: Clock; endsMs: number; isOwn: boolean }): JSX.Element | null {
  const seconds = useSecondsUntil(props.clock, props.endsMs);
  const words = pairsWords.value;
  const isShort = seconds <= HURRY_SECONDS;
  useEffect(() => {
    if (!isShort || !props.isOwn) return;
    announce(words.hurry(seconds));
    playSound("tick");
  }, [isShort, props.isOwn]);
  if (!isShort) return null;
  return (
    <b class="closing">
      <Icon name="hourglass" label={words.secondsLeft} />
      {seconds}
    </b>
  );
}

/** Its space is always kept, so that no card moves under the hand when someone arrives. */
function Latecomers({ visit, pairs }: PairsProps): JSX.Element | null {
  const waiting = visit.state.room?.seats.filter(
    ({ seat, seated, online }) => seated && online && !pairs.hands.some((one) => one.seat === seat),
  );
  const isShown = waiting?.length && isRunning(visit) && isHost(visit.state);
  const words = pairsWords.value;
  return (
    <p class="latecomers hint" role="status">
      {isShown ? words.waiting(waiting.length) : null}
      {isShown ? (
        <button type="button" class="button small" onClick={() => restart(visit)}>
          {words.dealAgain}
        </button>
      ) : null}
    </p>
  );
}
