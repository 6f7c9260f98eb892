import type { JSX } from "preact";
import { formatDate } from "../../base/format";
import { roomPath } from "../../base/router";
import type { VisitedRoomPage } from "../../generated/protocol";
import type { Modes } from "../../modes/definition";
import { MoreButton, Table } from "../../records/Table";
import type { RoomPolicies } from "../../room/policy";
import { gameTitle } from "../../settings/describe";
import { usePages } from "../../ui/useFetch";
import { profileWords } from "./words";

interface OwnRoomsProps {
  modes: Modes;
  policies: RoomPolicies;
}

/** The way back to rooms whose links the player didn't keep. */
export function OwnRooms({ modes, policies }: OwnRoomsProps): JSX.Element | null {
  const pages = usePages<VisitedRoomPage>("players/me/rooms?limit=5");
  const rooms = pages.value?.flatMap((page) => page.rooms) ?? [];
  if (rooms.length === 0) return null;
  const words = profileWords.value;
  return (
    <section class="stack">
      <h2>{words.rooms}</h2>
      <Table headings={[words.room, words.lastVisit]}>
        {rooms.map(({ id, name, kind, settings, visited_at_ms }) => {
          const game = settings
            ? gameTitle(modes[settings.mode], settings, policies[kind].name?.())
            : words.room;
          return (
            <tr key={id}>
              <th scope="row">
                <a href={roomPath(id)}>
                  <bdi>{name ?? game}</bdi>
                </a>{" "}
                {name && settings && <small>{game}</small>}
              </th>
              <td>{formatDate(visited_at_ms, { dateStyle: "medium" })}</td>
            </tr>
          );
        })}
      </Table>
      <MoreButton pages={pages} />
    </section>
  );
}
