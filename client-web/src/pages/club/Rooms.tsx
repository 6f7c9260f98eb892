// A club's open rooms and its tournaments.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClubOverview, ClubTournament, ClubTournamentPage } from "../../generated/protocol";
import type { Modes } from "../../modes/definition";
import { MoreButton } from "../../records/Table";
import { gameTitle } from "../../settings/describe";
import { FetchStatus } from "../../ui/FetchStatus";
import { OpenRoom } from "../../ui/ListItem";
import { TournamentItem } from "../../ui/tournament/TournamentItem";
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
        <ul class="card list">
          {club.rooms.map((room) => (
            <OpenRoom
              key={room.watch_id}
              room={room}
              game={gameTitle(modes[room.settings.mode], room.settings)}
              note={room.members_only && words.membersOnly}
            />
          ))}
        </ul>
      )}
    </Part>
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
              <ul class="card list">
                {tournaments.map((tournament) => (
                  <TournamentItem key={tournament.id} {...tournament} />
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
