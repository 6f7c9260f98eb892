import type { ComponentChildren, JSX } from "preact";
import { roomPath } from "../base/router";
import { t } from "../base/words";
import type { RoomListing } from "../generated/protocol";

type Fact = string | false | null | undefined;

interface ListItemProps {
  name: string;
  /** Makes the name a link. */
  href?: string;
  facts: Fact[];
  /** Its buttons. */
  children?: ComponentChildren;
}

/** A row of a `.list`: a name over a line of facts. */
export function ListItem({ name, href, facts, children }: ListItemProps): JSX.Element {
  const told = facts.filter(Boolean).map((fact) => <bdi key={fact}>{fact}</bdi>);
  const title = <bdi>{name}</bdi>;
  return (
    <li class="row">
      <div class="grow">
        {href ? <a href={href}>{title}</a> : <b>{title}</b>}
        <p class="hint">{told.flatMap((fact, nth) => [nth > 0 && " · ", fact])}</p>
      </div>
      {children}
    </li>
  );
}

/** A room that has someone in it. `game` is what they play. */
export function OpenRoom(props: { room: RoomListing; game: string; note?: Fact }): JSX.Element {
  const { room, game, note } = props;
  const words = t.value.common;
  const facts = [
    room.host_name,
    room.name && game,
    room.phase === "playing" || room.phase === "countdown" ? words.playing : words.waiting,
    words.players(room.players, room.capacity),
    room.watchers > 0 && t.value.room.watching(room.watchers),
    note,
  ];
  return (
    <ListItem name={room.name ?? game} facts={facts}>
      {!room.watch_locked && (
        <a class="button quiet" href={roomPath(room.watch_id)}>
          {words.watch}
        </a>
      )}
      {room.id && (
        <a class="button" href={roomPath(room.id)}>
          {words.join}
        </a>
      )}
    </ListItem>
  );
}
