import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SOLO_QUERY } from "../../base/rooms";
import { query, replaceQuery } from "../../base/router";
import { isAlone } from "../../room/actions";
import type { PolicyParts, ScreenProps } from "../../room/policy";
import { StandardRoom } from "../../room/StandardRoom";
import { WaitingBanner } from "../../room/status";
import { useLoad } from "../../ui/hooks";
import { StartOrReady } from "./StartOrReady";

const PARTS: PolicyParts = {
  FirstGame: StartOrReady,
  NextGame: StartOrReady,
  Waiting: WaitingBanner,
  seatsAreOpen: () => true,
  // Solo games have one life. Someone alone with more came to play with friends.
  suggestsInviting: (store) => isAlone(store) && (store.state.room?.settings.lives ?? 0) > 1,
};

/** A room that was opened for solo play becomes a usual one, for good, once it has company. */
export function HostedRoom(props: ScreenProps): JSX.Element | null {
  const { store, room, modes } = props;
  const [wantsSolo, setWantsSolo] = useState(query.peek() === SOLO_QUERY);
  const solo = wantsSolo && isPrivate(props) ? modes[room.settings.mode].soloScreen : undefined;
  useLoad(solo);
  useLayoutEffect(() => {
    if (solo || query.peek() !== SOLO_QUERY) return;
    setWantsSolo(false);
    replaceQuery(new URLSearchParams());
  }, [solo]);
  if (!solo || solo.failed) return <StandardRoom {...props} policy={PARTS} />;
  const invite = (): void => {
    setWantsSolo(false);
    store.dialog.value = "invite";
  };
  return solo.value ? <solo.value {...props} onInvite={invite} /> : null;
}

/** Whether nobody else has come, or could find the room. */
function isPrivate({ store: { state }, room }: ScreenProps): boolean {
  const people = [
    ...room.seats.map((one) => one.player),
    ...room.named_watchers.map(({ id }) => id),
  ];
  const mayPlay = state.seat !== null || state.superseded;
  return mayPlay && !room.settings.public && people.every((one) => one === state.player);
}
