import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { asFailure, explain } from "../../base/format";
import type { Failure } from "../../base/http";
import { read } from "../../base/identity";
import { roomPath } from "../../base/router";
import { t } from "../../base/words";
import type { RoomPage as RoomList, RoomListing } from "../../generated/protocol";
import type { Modes } from "../../modes/definition";
import type { RoomPolicies } from "../../room/policy";
import { gameTitle } from "../../settings/describe";
import { usePoll } from "../../ui/hooks";
import { homeWords } from "./words";

const REFRESH_MS = 5_000;
const PAGE_SIZE = 20;

async function fetchRooms(pages: number): Promise<RoomList> {
  const all: RoomList = { rooms: [], next: null };
  for (let page = 0; page < pages && (page === 0 || all.next); page++) {
    const cursor = all.next ? `&cursor=${encodeURIComponent(all.next)}` : "";
    const { rooms, next } = await read<RoomList>(`rooms?limit=${PAGE_SIZE}${cursor}`);
    all.rooms.push(...rooms);
    all.next = next;
  }
  return all;
}

export function PublicRooms({
  modes,
  policies,
}: {
  modes: Modes;
  policies: RoomPolicies;
}): JSX.Element {
  const [pages, setPages] = useState(1);
  const [list, setList] = useState<RoomList | Failure | null>(null);
  const refresh = (): unknown => fetchRooms(pages).catch(asFailure).then(setList);
  usePoll(REFRESH_MS, refresh, pages);
  const words = homeWords.value;
  const page = list && "rooms" in list ? list : null;
  return (
    <section class="stack">
      <h2>{words.publicRooms}</h2>
      {page?.rooms.length ? (
        <ul class="card listings">
          {page.rooms.map((room) => (
            <Listing
              key={room.watch_id}
              room={room}
              title={gameTitle(
                modes[room.settings.mode],
                room.settings,
                policies[room.kind].name?.(),
              )}
            />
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

function Listing({ room, title }: { room: RoomListing; title: string }): JSX.Element {
  const words = homeWords.value;
  const live = room.phase === "playing" || room.phase === "countdown";
  const facts = [
    room.name && title,
    live ? words.playing : words.waiting,
    words.players(room.players, room.capacity),
    room.watchers > 0 && t.value.room.watching(room.watchers),
  ];
  return (
    <li class="row">
      <div class="grow">
        <b>
          <bdi>{room.name ?? title}</bdi>
        </b>
        <p class="hint">
          {room.host_name && <bdi>{room.host_name} · </bdi>}
          {facts.filter(Boolean).join(" · ")}
        </p>
      </div>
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
    </li>
  );
}
