import type { JSX } from "preact";
import { t } from "../base/words";
import type { PlayerId, SeatView } from "../generated/protocol";
import { canManage, isHost } from "../session/state";
import { Icon, IconButton } from "../ui/Icon";
import { SeatBadge } from "../ui/SeatBadge";
import { seatName } from "../ui/seatName";
import { canReport, isRunning, openDialog } from "./actions";
import type { RoomModes } from "./mode";
import type { RoomProps } from "./store";

/** The players and named spectators. Players are in seat order, unless the mode gives another. */
export function Roster({ store, modes }: RoomProps & { modes: RoomModes }): JSX.Element | null {
  const { room, game, player } = store.state;
  if (!room) return null;
  const words = t.value.room;
  const lines = (game && modes[game.mode].roomParts.value?.rosterLines?.(store, game)) ?? [];
  const ranks = new Map(lines.map(({ seat }, rank) => [seat, rank]));
  const rankOf = ({ seat }: SeatView): number => ranks.get(seat) ?? lines.length;
  const seats = [...room.seats].sort((a, b) => rankOf(a) - rankOf(b));
  // Someone with a line of their own may be watching too.
  const spectators = room.named_watchers.filter(
    ({ id }) => !seats.some((one) => one.player === id),
  );
  const manage = (id: PlayerId, name: string): JSX.Element | false =>
    id !== player &&
    (canManage(store.state, id) || canReport(store, id)) && (
      <IconButton
        icon="more"
        label={(canManage(store.state, id) ? words.manage : words.report)(name)}
        onClick={openDialog(store, { player: id })}
      />
    );
  const removeBot = (bot: SeatView): JSX.Element | false =>
    isHost(store.state) &&
    bot.seated && (
      <IconButton
        icon="close"
        label={t.value.bots.remove(seatName(bot))}
        onClick={() => store.send({ op: "kick", player: bot.player })}
      />
    );

  return (
    <section class="people">
      <div class="row spread">
        <h2>{words.players}</h2>
        {room.watchers > 0 && (
          <p class="hint watchers">
            <Icon name="eye" /> {words.watching(room.watchers)}
          </p>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard */}
      <ul tabIndex={0} aria-label={words.players}>
        {seats.map((one) => (
          <li
            key={one.seat}
            class="player"
            data-own={one.player === player}
            data-away={!one.online || !one.seated}
          >
            <SeatBadge seat={one.seat} />
            <div class="grow">
              <NameLine store={store} one={one} />
              {lines[rankOf(one)]?.progress}
            </div>
            {lines[rankOf(one)]?.action}
            {one.bot ? removeBot(one) : one.name && manage(one.player, seatName(one))}
          </li>
        ))}
        {spectators.map((one) => (
          <li key={one.id} class="watcher">
            <Icon name="eye" label={words.spectator} />
            <bdi class="grow">{one.name}</bdi>
            {room.muted.includes(one.id) && <small>{words.muted}</small>}
            {manage(one.id, one.name)}
          </li>
        ))}
      </ul>
    </section>
  );
}

function NameLine({ store, one }: RoomProps & { one: SeatView }): JSX.Element {
  const { room, player } = store.state;
  const words = t.value.room;
  const notes = [
    one.seat === room?.owner && one.seat !== room.host && words.owner,
    one.seated ? !one.online && words.offline : one.watching ? words.watches : words.left,
    room?.muted.includes(one.player) && words.muted,
  ];
  const note = notes.filter(Boolean).join(" · ");
  return (
    <p class="name-line">
      <bdi>{seatName(one)}</bdi>
      {one.bot && <Icon name="bot" label={t.value.bots.label} />}
      {one.player === player && <small>{words.you}</small>}
      {one.seat === room?.host && <Icon name="crown" label={words.host} />}
      {one.ready && !isRunning(store) && <Icon name="check" label={words.ready} />}
      {note && <small>{note}</small>}
      {one.score > 0 && !store.state.tournament && <b class="score">{words.points(one.score)}</b>}
    </p>
  );
}
