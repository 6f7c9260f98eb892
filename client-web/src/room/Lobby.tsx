import type { ComponentChildren, JSX } from "preact";
import { t } from "../base/words";
import { gameTraits } from "../settings/describe";
import { Icon } from "../ui/Icon";
import { SeatBadge } from "../ui/SeatBadge";
import { InviteField } from "./InviteDialog";
import type { RoomMode } from "./mode";
import type { RoomProps } from "./store";

interface LobbyProps extends RoomProps {
  mode: RoomMode;
  title: string;
  /** What leads to the game. */
  children: ComponentChildren;
}

/** Where people gather before a room's first game of a mode. */
export function Lobby({ store, mode, title, children }: LobbyProps): JSX.Element | null {
  const { room } = store.state;
  if (!room) return null;
  const words = t.value.room;
  const present = room.seats.filter(({ seated, online }) => seated && online);
  return (
    <div class="scroller">
      <section class="card lobby">
        <h2>
          <bdi>{room.name ?? title}</bdi>
        </h2>
        {room.name && <p>{title}</p>}
        <p class="muted">{gameTraits(mode, room.settings).join(" · ")}</p>
        {mode.roomParts.value?.lineup?.(store) ?? (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard
          <ul class="gathering" tabIndex={0} aria-label={words.players}>
            {present.map(({ seat, ready }) => (
              <li key={seat}>
                <SeatBadge seat={seat} />
                <bdi>{store.nameOf(seat)}</bdi>
                {seat === room.host && <Icon name="crown" label={words.host} />}
                {ready && <Icon name="check" label={words.ready} />}
              </li>
            ))}
            {present.length < 2 && <li class="vacant">{words.vacant}</li>}
          </ul>
        )}
        {children}
        {!store.watchOnly && (
          <div class="lobby-invite">
            <h3>{words.inviteTitle}</h3>
            <InviteField id={store.id} />
          </div>
        )}
      </section>
    </div>
  );
}
