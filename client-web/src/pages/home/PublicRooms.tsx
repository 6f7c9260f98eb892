import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { read } from "../../base/identity";
import type { RoomPage as RoomList } from "../../generated/protocol";
import type { Modes } from "../../modes/definition";
import type { RoomPolicies } from "../../room/policy";
import { gameTitle } from "../../settings/describe";
import { usePoll } from "../../ui/hooks";
import { OpenRoom } from "../../ui/ListItem";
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

/** Nothing while no public room has anyone in it. */
export function PublicRooms(props: { modes: Modes; policies: RoomPolicies }): JSX.Element | null {
  const { modes, policies } = props;
  const [pages, setPages] = useState(1);
  const [list, setList] = useState<RoomList>();
  // After a failure the last list stays, until the next try.
  usePoll(REFRESH_MS, () => fetchRooms(pages).then(setList, () => {}), pages);
  if (!list?.rooms.length) return null;
  const words = homeWords.value;
  return (
    <section class="stack">
      <h2>{words.publicRooms}</h2>
      <ul class="card list">
        {list.rooms.map((room) => {
          const { settings, kind } = room;
          const game = gameTitle(modes[settings.mode], settings, policies[kind].name?.());
          return <OpenRoom key={room.watch_id} room={room} game={game} />;
        })}
      </ul>
      {list.next && (
        <button type="button" class="button" onClick={() => setPages(pages + 1)}>
          {words.moreRooms}
        </button>
      )}
    </section>
  );
}
