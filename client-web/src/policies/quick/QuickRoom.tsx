import type { JSX } from "preact";
import { identity } from "../../base/identity";
import { AddBotButton } from "../../room/AddBotButton";
import { isOnlyWatching, isRunning } from "../../room/actions";
import type { PolicyParts, ScreenProps } from "../../room/policy";
import { StandardRoom } from "../../room/StandardRoom";
import { Banner } from "../../room/status";
import type { RoomProps } from "../../room/store";
import { useDelay, useSecondsUntil } from "../../ui/hooks";
import { showFailure } from "../../ui/Toast";
import { enterQuickRace } from "./enter";
import { RatingChange } from "./RatingChange";
import { quickWords } from "./words";
import "./quick.css";

/** Long enough for a person to turn up on a busy server. */
const OFFER_AFTER_MS = 6_000;

const PARTS: PolicyParts = {
  FirstGame: WaitForRivals,
  NextGame: AfterRace,
  Waiting: MoveOn,
  seatsAreOpen: ({ game }) => game === null,
  suggestsInviting: () => false,
};

export function QuickRoom(props: ScreenProps): JSX.Element {
  return <StandardRoom {...props} policy={PARTS} />;
}

function WaitForRivals({ store }: RoomProps): JSX.Element {
  const { room, roomAt, seat } = store.state;
  const present = room?.seats.filter(({ seated, online }) => seated && online);
  return (
    <>
      <QuickStart inMs={room?.starts_in_ms ?? null} from={roomAt} />
      {present?.length === 1 && seat !== null && <BotOffer store={store} />}
    </>
  );
}

function QuickStart({ inMs, from }: { inMs: number | null; from: number }): JSX.Element {
  const seconds = useSecondsUntil({ ms: 0, running: true, at: from }, inMs ?? 0);
  const words = quickWords.value;
  return <p class="quick-start">{inMs === null ? words.seeking : words.startsIn(seconds)}</p>;
}

/** Offers a bot to someone who has waited alone. */
function BotOffer({ store }: RoomProps): JSX.Element {
  const isDue = useDelay(OFFER_AFTER_MS);
  return (
    <div class="next-game" aria-live="polite">
      {isDue && <p class="hint">{quickWords.value.botOffer}</p>}
      {isDue && <AddBotButton store={store} />}
    </div>
  );
}

/** Offers the next race to someone who came too late for this one, or is done with it. */
function MoveOn({ store }: RoomProps): JSX.Element | null {
  const { participation } = store.state;
  if (!isRunning(store) || participation === "in" || isOnlyWatching(store)) return null;
  const words = quickWords.value;
  return (
    <Banner text={participation === "done" ? words.done : words.tooLate}>
      <NextQuickRace store={store} />
    </Banner>
  );
}

function AfterRace({ store }: RoomProps): JSX.Element {
  const { game } = store.state;
  const player = identity.value.id;
  return (
    <div class="next-game">
      {player && game?.phase === "over" && <RatingChange game={game.id} player={player} />}
      <NextQuickRace store={store} />
    </div>
  );
}

function NextQuickRace({ store }: RoomProps): JSX.Element | null {
  if (store.state.superseded) return null;
  const level = store.state.room?.settings.level ?? "beginner";
  return (
    <button
      type="button"
      class="button primary"
      onClick={() => enterQuickRace(level).catch(showFailure)}
    >
      {quickWords.value.next}
    </button>
  );
}
