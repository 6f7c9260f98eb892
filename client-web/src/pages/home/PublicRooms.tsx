import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { roomPath } from "../../app/router";
import type { RoomListing, RoomPage } from "../../generated/protocol";
import { t } from "../../i18n";
import { type Failure, request } from "../../net/api";
import { gameTitle } from "../../settings/describe";
import { asFailure, explain } from "../../ui/format";
import { usePoll } from "../../ui/hooks";

const REFRESH_MS = 5_000;
const PAGE_SIZE = 20;

async function fetchRooms(pages: number): Promise<RoomPage> {
  const all: RoomPage = { rooms: [], next: null };
  for (let page = 0; page < pages && (page === 0 || all.next); page++) {
    const cursor = all.next ? `&cursor=${encodeURIComponent(all.next)}` : "";
    const { rooms, next } = await request<RoomPage>(`rooms?limit=${PAGE_SIZE}${cursor}`);
    all.rooms.push(...rooms);
    all.next = next;
  }
  return all;
}

export function PublicRooms(): JSX.Element {
  const [pages, setPages] = useState(1);
  const [list, setList] = useState<RoomPage | Failure | null>(null);
  const refresh = (): unknown => fetchRooms(pages).catch(asFailure).then(setList);
  usePoll(REFRESH_MS, refresh, pages);
  const words = t.value.home;
  const page = list && "rooms" in list ? list : null;
  return (
    <section class="stack">
      <h2>{words.publicRooms}</h2>
      {page?.rooms.length ? (
        <ul class="card listings">
          {page.rooms.map((room) => (
            <Listing key={room.watch_id} room={room} />
          ))}
        </ul>
      ) : (
        <p class="empty">
          {list && "code" in list ? explain(list) : page ? words.noRooms : t.value.common.loading}
        </p>
      )}
      {page?.next && (
        <button type="button" class="button" onClick={() => setPages(pages + 1)}>
          {words.moreRooms}
        </button>
      )}
    </section>
  );
}

function Listing({ room }: { room: RoomListing }): JSX.Element {
  const words = t.value.home;
  const live = room.phase === "playing" || room.phase === "countdown";
  const facts = [
    live ? words.playing : words.waiting,
    words.players(room.players, room.capacity),
    room.watchers > 0 && t.value.room.watching(room.watchers),
  ];
  return (
    <li class="row">
      <div class="grow">
        <b>{gameTitle(room.kind, room.settings)}</b>
        <p class="hint">
          {room.host_name && <bdi>{room.host_name} · </bdi>}
          {facts.filter(Boolean).join(" · ")}
        </p>
      </div>
      <a class="button quiet" href={roomPath(room.watch_id)}>
        {words.watch}
      </a>
      {room.id && (
        <a class="button" href={roomPath(room.id)}>
          {words.join}
        </a>
      )}
    </li>
  );
}
