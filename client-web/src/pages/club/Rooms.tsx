// A club's open rooms and its tournaments.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { formatDate } from "../../base/format";
import { roomPath } from "../../base/router";
import type {
  ClubOverview,
  ClubRoom,
  ClubTournament,
  ClubTournamentPage,
} from "../../generated/protocol";
import type { Modes } from "../../modes/definition";
import { MoreButton } from "../../records/Table";
import { gameTitle } from "../../settings/describe";
import { FetchStatus } from "../../ui/FetchStatus";
import { usePages } from "../../ui/useFetch";
import { NewRoomDialog, type NewRoomProps, NewTournamentDialog } from "./NewRoom";
import { Part } from "./parts";
import { clubWords } from "./words";

interface RoomsProps {
  club: ClubOverview;
  modes: Modes;
}

export function Rooms({ club, modes }: RoomsProps): JSX.Element {
  const words = clubWords.value;
  const action = <NewButton label={words.newRoom} Form={NewRoomDialog} club={club} modes={modes} />;
  return (
    <Part title={words.rooms} action={action}>
      {club.rooms.length === 0 ? (
        <p class="empty">{words.noRooms}</p>
      ) : (
        <ul class="card club-list">
          {club.rooms.map((room) => (
            <OpenRoom key={room.watch_id} room={room} modes={modes} />
          ))}
        </ul>
      )}
    </Part>
  );
}

function OpenRoom({ room, modes }: { room: ClubRoom; modes: Modes }): JSX.Element {
  const words = clubWords.value;
  const title = gameTitle(modes[room.settings.mode], room.settings);
  const facts = [
    room.host_name,
    room.name && title,
    room.phase === "playing" || room.phase === "countdown" ? words.playing : words.waiting,
    words.players(room.players, room.capacity),
    room.members_only && words.membersOnly,
  ];
  return (
    <Item name={<bdi>{room.name ?? title}</bdi>} facts={facts}>
      {!room.watch_locked && (
        <a class="button quiet" href={roomPath(room.watch_id)}>
          {words.watch}
        </a>
      )}
      {room.id && (
        <a class="button" href={roomPath(room.id)}>
          {words.enter}
        </a>
      )}
    </Item>
  );
}

export function Tournaments({ club, modes }: RoomsProps): JSX.Element {
  const words = clubWords.value;
  // A tournament is planned and played in an open room, so the list is read again as those change.
  const version = club.rooms.map(({ watch_id, kind, phase }) => watch_id + kind + phase).join();
  const pages = usePages<ClubTournamentPage>(`clubs/${club.id}/tournaments?`, version);
  const all = pages.value?.flatMap((page) => page.tournaments) ?? [];
  const coming = all.filter(({ is_over }) => !is_over);
  coming.sort((a, b) => (a.starts_at_ms ?? 0) - (b.starts_at_ms ?? 0));
  const lists: [string, ClubTournament[]][] = [
    [words.coming, coming],
    [words.past, all.filter(({ is_over }) => is_over)],
  ];
  const action = club.role && (
    <NewButton label={words.newTournament} Form={NewTournamentDialog} club={club} modes={modes} />
  );
  return (
    <Part title={words.tournaments} action={action}>
      {lists.map(
        ([title, tournaments]) =>
          tournaments.length > 0 && (
            <div key={title} class="club-group">
              <h3>{title}</h3>
              <ul class="card club-list">
                {tournaments.map((tournament) => (
                  <Tournament key={tournament.id} {...tournament} />
                ))}
              </ul>
            </div>
          ),
      )}
      {pages.value && all.length === 0 && <p class="empty">{words.noTournaments}</p>}
      <FetchStatus fetched={pages} />
      <MoreButton pages={pages} />
    </Part>
  );
}

function progress(tournament: ClubTournament): string[] {
  const { is_over, rounds, rounds_played, starts_at_ms, active_at_ms } = tournament;
  const words = clubWords.value;
  if (is_over)
    return [formatDate(active_at_ms, { dateStyle: "medium" }), words.rounds(rounds_played)];
  if (rounds_played > 0) return [words.afterRound(rounds_played, rounds)];
  const start =
    starts_at_ms && formatDate(starts_at_ms, { dateStyle: "medium", timeStyle: "short" });
  return [start || words.notBegun, words.rounds(rounds)];
}

function Tournament(tournament: ClubTournament): JSX.Element {
  const { id, name, room, members_only } = tournament;
  const words = clubWords.value;
  const link = (
    <a href={`t/${id}`}>
      <bdi>{name}</bdi>
    </a>
  );
  return (
    <Item name={link} facts={[...progress(tournament), members_only && words.membersOnly]}>
      {room && (
        <a class="button" href={roomPath(room)}>
          {words.enter}
        </a>
      )}
    </Item>
  );
}

interface ItemProps {
  name: JSX.Element;
  facts: (string | false | null)[];
  /** Its buttons. */
  children: ComponentChildren;
}

function Item({ name, facts, children }: ItemProps): JSX.Element {
  const told = facts.filter(Boolean).map((fact) => <bdi key={fact}>{fact}</bdi>);
  return (
    <li class="row">
      <div class="grow">
        <b>{name}</b>
        <p class="hint">{told.flatMap((fact, nth) => [nth > 0 && " · ", fact])}</p>
      </div>
      {children}
    </li>
  );
}

interface NewButtonProps extends RoomsProps {
  label: string;
  Form(props: NewRoomProps): JSX.Element | null;
}

function NewButton({ label, Form, club, modes }: NewButtonProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && <Form club={club.id} modes={modes} onClose={() => setOpen(false)} />}
    </>
  );
}
