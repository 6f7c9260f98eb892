import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/words";
import type { OpenRoom, OpenRoomPage } from "../../generated/protocol";
import type { Modes } from "../../modes/definition";
import { PlayerLink } from "../../ui/PlayerLink";
import { usePages } from "../../ui/useFetch";
import { ActButton, List, Outcome, Search, type SectionProps } from "./parts";
import { adminWords } from "./words";

/** The list is read again only when asked, so that no row moves from under a finger. */
export function Rooms({ modes }: SectionProps): JSX.Element {
  const [search, setSearch] = useState("");
  const pages = usePages<OpenRoomPage>(`admin/rooms?${new URLSearchParams({ search })}`);
  const words = adminWords.value;
  const silent = pages.value?.[0].silent_nodes;
  const row = (room: OpenRoom): JSX.Element => <Room key={room.key} room={room} modes={modes} />;
  return (
    <section class="stack">
      <div class="row">
        <Search label={words.rooms.search} onSearch={setSearch} />
        <button type="button" class="button" onClick={pages.refetch}>
          {words.refresh}
        </button>
      </div>
      {silent ? <p class="error">{words.silentNodes(silent)}</p> : null}
      <List
        label={words.sections.rooms}
        empty={words.rooms.none}
        pages={pages}
        rows={pages.value?.flatMap((page) => page.rooms.map(row))}
      />
    </section>
  );
}

function Room({ room, modes }: { room: OpenRoom; modes: Modes }): JSX.Element {
  const words = adminWords.value.rooms;
  const name = room.name ?? words.numbered(room.key);
  const facts = [
    modes[room.mode].name(),
    room.watch_id && t.value.settings.isPublic,
    words.people(room.players, room.watchers),
    room.is_playing && words.playing,
  ];
  return (
    <li>
      <div>
        <b>
          <bdi>{room.watch_id ? <a href={`r/${room.watch_id}`}>{name}</a> : name}</bdi>
        </b>
        {room.host && [" · ", <PlayerLink key="host" {...room.host} />]}
        <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <CloseRoom room={room.key} name={name} />
    </li>
  );
}

export function CloseRoom({ room, name }: { room: number; name: string }): JSX.Element {
  const [isClosed, setClosed] = useState(false);
  const words = adminWords.value.rooms;
  if (isClosed) return <Outcome text={words.closed} />;
  return (
    <ActButton
      verb={words.close}
      about={name}
      hint={words.closeHint}
      path={`admin/rooms/${room}/close`}
      onDone={() => setClosed(true)}
    />
  );
}
