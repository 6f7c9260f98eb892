import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../../../base/announce";
import type { Clock } from "../../../base/clock";
import { playSound } from "../../../base/sound";
import type { Seat } from "../../../generated/protocol";
import { useSecondsUntil } from "../../../ui/hooks";
import { Icon } from "../../../ui/Icon";
import type { GameProps } from "../../mode";
import type { RoomStore } from "../../store";
import { turnWords } from "./words";
import "./turn.css";

/** A turn's timer is shown for its last seconds only. */
const HURRY_SECONDS = 10;

export function turnInWords(store: RoomStore, turn: Seat | null): string {
  if (turn === null) return "";
  const words = turnWords.value;
  return turn === store.state.seat ? words.yourTurn : words.turnOf(store.nameOf(turn));
}

interface TurnProps extends GameProps {
  turn: Seat | null;
  /** On the game's clock. */
  endsMs: number | null;
}

/** Shows and announces whose turn it is, and warns before it runs out. */
export function Turn({ store, game, turn, endsMs }: TurnProps): JSX.Element {
  const text = turnInWords(store, turn);
  const isOwn = turn !== null && turn === store.state.seat && !store.state.superseded;
  useEffect(() => {
    if (text) announce(text);
  }, [game.id, turn]);
  return (
    <p class="stage-line turn" data-own={isOwn}>
      <bdi>{text}</bdi>
      {endsMs !== null && <TurnTimer clock={game.clock} endsMs={endsMs} isOwn={isOwn} />}
    </p>
  );
}

function TurnTimer(props: { clock: Clock; endsMs: number; isOwn: boolean }): JSX.Element | null {
  const seconds = useSecondsUntil(props.clock, props.endsMs);
  const words = turnWords.value;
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
