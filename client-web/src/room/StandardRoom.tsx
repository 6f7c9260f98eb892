import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../base/words";
import { Header } from "../ui/Header";
import { useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { isAlone, openDialog } from "./actions";
import { Chat } from "./Chat";
import { GameArea } from "./GameArea";
import { InviteField } from "./InviteDialog";
import { Lobby } from "./Lobby";
import { NextGameControl, PolicyResult } from "./NextGame";
import { PanelScrim } from "./PanelScrim";
import type { PolicyParts, ScreenProps } from "./policy";
import { RoomControls } from "./RoomControls";
import { RoomDialog } from "./RoomDialog";
import { Roster } from "./Roster";
import { ConnectionQuality } from "./status";
import "./panel.css";

/** The usual page of a room: a lobby or a game, and a panel with the roster, controls and chat. */
export function StandardRoom(props: ScreenProps & { policy: PolicyParts }): JSX.Element {
  const { store, room, modes, title, policy } = props;
  const mode = modes[room.settings.mode];
  const [panelOpen, setPanelOpen] = useState(false);
  const words = t.value.room;
  const heading = room.name && room.name !== title ? `${room.name} · ${title}` : title;
  useTitle(heading);
  const isUnread = store.unreadChat.value && !panelOpen;
  const togglePanel = (): void => {
    store.markChatRead();
    setPanelOpen(!panelOpen);
  };
  return (
    <div class="room" data-panel={panelOpen}>
      <Header>
        <h1>{heading}</h1>
        <ConnectionQuality store={store} />
        <button
          type="button"
          class={policy.suggestsInviting(store) ? "button primary" : "button"}
          onClick={openDialog(store, "invite")}
        >
          <Icon name="link" />
          {words.invite}
        </button>
        <button
          type="button"
          class="button quiet panel-toggle"
          aria-label={isUnread ? words.panelUnread : words.panel}
          aria-expanded={panelOpen}
          data-unread={isUnread}
          onClick={togglePanel}
        >
          <Icon name={panelOpen ? "close" : "menu"} />
        </button>
      </Header>
      <main tabIndex={-1}>
        <NextGameControl.Provider value={<policy.NextGame store={store} mode={mode} />}>
          <PolicyResult.Provider value={policy.Result && <policy.Result store={store} />}>
            <GameArea
              store={store}
              mode={mode}
              banner={<policy.Waiting store={store} />}
              seatsAreOpen={policy.seatsAreOpen(store.state)}
              lobby={
                <Lobby store={store} mode={mode} title={title}>
                  <policy.FirstGame store={store} mode={mode} />
                </Lobby>
              }
            />
          </PolicyResult.Provider>
        </NextGameControl.Provider>
        <PanelScrim open={panelOpen} onClose={togglePanel} />
        <div class="panel">
          <Roster store={store} modes={modes} />
          <RoomControls
            store={store}
            room={room}
            modes={modes}
            title={title}
            seatsAreOpen={policy.seatsAreOpen(store.state)}
          />
          <ChatOrInvite store={store} modes={modes} />
        </div>
      </main>
      <RoomDialog {...props} />
    </div>
  );
}

/** A player with nobody to talk to sees the invite link in place of the chat. */
function ChatOrInvite({ store, modes }: Pick<ScreenProps, "store" | "modes">): JSX.Element {
  const { game, room, chat } = store.state;
  const lonely =
    game && !modes[game.mode].needsRival && isAlone(store) && !room?.watchers && chat.length === 0;
  const note = game ? modes[game.mode].roomParts.value?.chatNote?.(store) : undefined;
  if (!lonely) return <Chat store={store} note={note} />;
  return (
    <section>
      <h2>{t.value.room.inviteTitle}</h2>
      <InviteField id={store.id} />
    </section>
  );
}
