import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { Header } from "../app/Header";
import { Lazy } from "../app/Lazy";
import { Page } from "../app/Page";
import type { ErrorCode, RoomId, RoomView } from "../generated/protocol";
import { t } from "../i18n";
import { gameTitle } from "../settings/describe";
import { Confirm } from "../ui/Dialog";
import { explain } from "../ui/format";
import { useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { isAlone, openDialog } from "./actions";
import { BotDialog } from "./BotDialog";
import { Chat } from "./Chat";
import { CoopResult, CoopStage } from "./Coop";
import { InviteDialog, InviteField } from "./InviteDialog";
import { Lobby } from "./Lobby";
import { People } from "./People";
import { RoomControls } from "./RoomControls";
import { RaceStage } from "./race/RaceStage";
import { SettingsDialog } from "./SettingsDialog";
import { LinkBanner, LinkQuality, RoleBanner } from "./status";
import { needsSignUp, useVisit } from "./useVisit";
import type { VisitProps } from "./visit";

export function RoomPage({ id }: { id: RoomId }): JSX.Element {
  const visit = useVisit(id);
  const { link, room } = visit.state;
  if (link.status === "refused" && link.cause !== "bad_token") {
    return <Refused visit={visit} cause={link.cause} />;
  }
  if (room && visit.state.seq !== undefined && !needsSignUp(visit)) {
    if (room.kind === "daily") {
      return <Lazy>{(extras) => <extras.DailyRoom visit={visit} room={room} />}</Lazy>;
    }
    return <Room visit={visit} room={room} />;
  }
  const words = t.value.room;
  return (
    <Page>
      {link.status === "reconnecting" ? (
        <Notice title={words.away} text={words.awayHint} mood="tense" />
      ) : (
        <Notice title={words.joining} mood="calm" />
      )}
    </Page>
  );
}

function Refused({ visit, cause }: VisitProps & { cause: ErrorCode }): JSX.Element {
  const titles: Partial<Record<ErrorCode, string>> = t.value.room.refusals;
  const title = titles[cause] ?? t.value.room.refused;
  return (
    <Page title={title}>
      <Notice title={title} text={explain({ code: cause, message: cause })}>
        <a class="button primary" href="./">
          {t.value.common.home}
        </a>
        {cause !== "kicked" && cause !== "room_not_found" && (
          <button type="button" class="button" onClick={() => visit.session.rejoin()}>
            {t.value.common.retry}
          </button>
        )}
      </Notice>
    </Page>
  );
}

function Room({ visit, room }: VisitProps & { room: RoomView }): JSX.Element {
  const [panelOpen, setPanelOpen] = useState(false);
  const words = t.value.room;
  const title = gameTitle(room.kind, room.settings);
  useTitle(title);
  const togglePanel = (): void => {
    visit.unreadChat.value = false;
    setPanelOpen(!panelOpen);
  };
  // One life is solo play; more, in an empty room, is someone who came to play with friends.
  const wantsCompany = isAlone(visit) && room.settings.lives > 1 && room.kind === "hosted";
  return (
    <div class="room" data-panel={panelOpen}>
      <Header>
        <h1>{title}</h1>
        <LinkQuality visit={visit} />
        <button
          type="button"
          class={wantsCompany ? "button primary" : "button"}
          onClick={openDialog(visit, "invite")}
        >
          <Icon name="link" />
          {words.invite}
        </button>
        <button
          type="button"
          class="button quiet panel-toggle"
          aria-label={words.panel}
          aria-expanded={panelOpen}
          data-unread={visit.unreadChat.value && !panelOpen}
          onClick={togglePanel}
        >
          <Icon name={panelOpen ? "close" : "menu"} />
        </button>
      </Header>
      <main tabIndex={-1}>
        <div class="stage">
          <RoleBanner visit={visit} />
          <Stage visit={visit} />
        </div>
        <LinkBanner visit={visit} />
        <Result visit={visit} />
        <div class="panel">
          <People visit={visit} />
          <RoomControls visit={visit} />
          <ChatOrInvite visit={visit} />
        </div>
      </main>
      <RoomDialog visit={visit} />
    </div>
  );
}

/** A finished game stays on show until the host chooses another mode. */
function Stage({ visit }: VisitProps): JSX.Element {
  const { game, room } = visit.state;
  if (!game || game.mode !== room?.settings.mode) return <Lobby visit={visit} />;
  if (game.race) return <RaceStage key={game.id} visit={visit} game={game} race={game.race} />;
  const { pairs } = game;
  if (!pairs) return <CoopStage visit={visit} game={game} />;
  return (
    <Lazy frame={Fragment}>
      {(extras) => <extras.PairsStage visit={visit} game={game} pairs={pairs} />}
    </Lazy>
  );
}

/** Beside the stage. A race has its podium instead. */
function Result({ visit }: VisitProps): JSX.Element | null {
  const { game, room } = visit.state;
  if (!game?.summary || game.race || game.mode !== room?.settings.mode) return null;
  const { pairs, summary } = game;
  if (!pairs) return <CoopResult visit={visit} summary={summary} />;
  return (
    <Lazy frame={() => null}>
      {(extras) => <extras.PairsResult visit={visit} game={game} pairs={pairs} />}
    </Lazy>
  );
}

/** With nobody to talk to, the space is better spent on finding someone. */
function ChatOrInvite({ visit }: VisitProps): JSX.Element {
  const { game, room, chat } = visit.state;
  const lonely = game && !game.race && isAlone(visit) && !room?.watchers && chat.length === 0;
  if (!lonely) return <Chat visit={visit} />;
  return (
    <section>
      <h2>{t.value.room.inviteTitle}</h2>
      <InviteField id={visit.id} />
    </section>
  );
}

function RoomDialog({ visit }: VisitProps): JSX.Element | null {
  const dialog = visit.dialog.value;
  const close = openDialog(visit, null);
  if (dialog === "invite") return <InviteDialog visit={visit} onClose={close} />;
  if (dialog === "settings") return <SettingsDialog visit={visit} onClose={close} />;
  if (dialog === "bot") return <BotDialog visit={visit} onClose={close} />;
  return dialog && <Confirm {...dialog} onClose={close} />;
}
