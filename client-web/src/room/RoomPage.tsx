import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../base/format";
import { identity, setIdentity } from "../base/identity";
import { t } from "../base/words";
import type { ErrorCode, RoomId } from "../generated/protocol";
import { isHost } from "../session/state";
import { gameTitle } from "../settings/describe";
import { Stranger } from "../ui/access";
import { useLoad } from "../ui/hooks";
import { LoadFailed } from "../ui/LoadFailed";
import { Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { visitParts } from "../ui/visit";
import type { RoomModes } from "./mode";
import { useNarration } from "./narrate";
import { AllOffers } from "./Offers";
import type { Offer, RoomPolicies } from "./policy";
import { useProxyFault } from "./proxyFault";
import type { RoomProps } from "./store";
import { isForStrangers, useRoomStore } from "./useRoomStore";

import "./styles/index.css";

interface RoomPageProps {
  id: RoomId;
  modes: RoomModes;
  policies: RoomPolicies;
  offers: Offer[];
}

/** Joins a room, loads the code of its policy and mode, and hands the page to the policy. */
export function RoomPage({ id, modes, policies, offers }: RoomPageProps): JSX.Element {
  const store = useRoomStore(id, modes);
  useNarration(store, modes);
  const { connection, room, game, player } = store.state;

  // The state follows the server's events without this code, which is needed only to show it.
  const screen = room ? policies[room.kind].screen : undefined;
  const nextMode = room ? modes[room.settings.mode].roomParts : undefined;
  const gameMode = game ? modes[game.mode].roomParts : undefined;
  // Only `welcome` tells whether this link gives a seat, for which a newcomer needs a name.
  const needsPlayer = room && !player && !store.watchOnly && !policies[room.kind].seatsNoGuests;
  const prompt = needsPlayer && !identity.value.token ? visitParts : undefined;
  useLoad(prompt);
  useLoad(screen);
  useLoad(nextMode);
  useLoad(gameMode);
  const code = [screen, nextMode, gameMode].filter((one) => one !== undefined);
  const isJoined = room !== null && store.state.seq !== undefined && !needsPlayer;
  // Once shown, the room stays while another mode loads.
  const isShown = useRef(false);
  isShown.current ||= isJoined && code.every(({ value }) => value);

  if (connection.status === "refused" && connection.cause !== "bad_token") {
    return <Refused store={store} cause={connection.cause} />;
  }
  if (prompt?.failed || code.some(({ failed }) => failed)) return <LoadFailed />;
  const [Screen, NamePrompt] = [screen?.value, prompt?.value?.NamePrompt];
  if (room) {
    const title = gameTitle(modes[room.settings.mode], room.settings, policies[room.kind].name?.());
    if (NamePrompt) {
      return (
        <Page title={title} class="entrance">
          <NamePrompt title={room.name ?? title} />
        </Page>
      );
    }
    if (isJoined && isShown.current && Screen) {
      return (
        <AllOffers.Provider value={offers}>
          <Screen store={store} room={room} modes={modes} title={title} />
          <AskUnnamedGuest store={store} />
        </AllOffers.Provider>
      );
    }
  }
  return (
    <Page>
      {connection.status === "reconnecting" ? (
        <Unreachable id={id} />
      ) : (
        <Notice title={t.value.room.joining} mood="calm" />
      )}
    </Page>
  );
}

/** Someone who has so far played under an invented name is asked once, on first being a guest. */
function AskUnnamedGuest({ store }: RoomProps): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    const { state } = store;
    const isGuest = !store.watchOnly && state.room?.host !== null && !isHost(state);
    if (!isGuest || !identity.value.isUnasked) return;
    setIdentity({ ...identity.value, isUnasked: false });
    setAsking(true);
  }, []);
  useLoad(isAsking ? visitParts : undefined);
  const NameDialog = visitParts.value?.NameDialog;
  return isAsking && NameDialog ? <NameDialog onClose={() => setAsking(false)} /> : null;
}

function Unreachable({ id }: { id: RoomId }): JSX.Element {
  const fault = useProxyFault(id);
  const words = t.value.room;
  return fault ? (
    <Notice title={words.refused} text={t.value.errors[fault]} />
  ) : (
    <Notice title={words.away} text={words.awayHint} mood="tense" />
  );
}

function Refused({ store, cause }: RoomProps & { cause: ErrorCode }): JSX.Element {
  if (isForStrangers(cause)) return <Stranger />;
  const titles: Partial<Record<ErrorCode, string>> = t.value.room.refusals;
  const title = titles[cause] ?? t.value.room.refused;
  return (
    <Page title={title}>
      <Notice title={title} text={explain({ code: cause, message: cause })}>
        <a class="button primary" href="./">
          {t.value.common.home}
        </a>
        {cause !== "kicked" && cause !== "room_not_found" && cause !== "room_closed" && (
          <button type="button" class="button" onClick={() => store.session.rejoin()}>
            {t.value.common.retry}
          </button>
        )}
      </Notice>
    </Page>
  );
}
