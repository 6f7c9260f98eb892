// What the home page tells a player who comes back.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { noteIsInClub } from "../../../base/clubs";
import { formatDate } from "../../../base/format";
import { SOLO_QUERY } from "../../../base/rooms";
import { roomPath } from "../../../base/router";
import type { Agenda, ClubList, VisitedRoom, VisitedRoomPage } from "../../../generated/protocol";
import type { Modes } from "../../../modes/definition";
import type { RoomPolicies } from "../../../room/policy";
import { gameTitle, modeName } from "../../../settings/describe";
import { FetchStatus } from "../../../ui/FetchStatus";
import { ListItem } from "../../../ui/ListItem";
import { TournamentItem } from "../../../ui/tournament/TournamentItem";
import { useFetch } from "../../../ui/useFetch";
import { homeWords } from "../words";
import { overviewWords } from "./words";

import "./overview.css";

const ROWS_SHOWN = 3;

interface OverviewProps {
  modes: Modes;
  policies: RoomPolicies;
  /** Called once it has its full height. */
  onReady(): void;
}

export function Overview({ onReady, ...tables }: OverviewProps): JSX.Element | null {
  const agenda = useFetch<Agenda>("players/me/agenda");
  const visited = useFetch<VisitedRoomPage>("players/me/rooms");
  const clubList = useFetch<ClubList>("players/me/clubs");
  const clubs = clubList.value?.clubs;
  useEffect(() => clubs && noteIsInClub(clubs.length > 0), [clubs]);
  const cards = Object.entries(tables.modes).flatMap(([mode, { homeCard }]) =>
    homeCard ? [{ mode, code: homeCard }] : [],
  );
  useLayoutEffect(() => {
    for (const { code } of cards) code.load().catch(() => {});
  }, []);

  const fetches = [agenda, visited, clubList];
  const isReady =
    fetches.every(({ value, failure }) => value || failure) &&
    cards.every(({ code }) => code.value || code.failed);
  useLayoutEffect(() => void (isReady && onReady()), [isReady]);
  if (!isReady) return null;

  const { unfinished = [], tournaments = [] } = agenda.value ?? {};
  const rooms = visited.value?.rooms ?? [];
  // A run's lives wait between its stages too.
  const isUnfinished = ({ id, settings }: VisitedRoom): boolean =>
    (settings?.stage ?? 1) > 1 || unfinished.some((room) => room.id === id);
  // A tournament is listed once, under its name.
  const rest = rooms.filter(({ id }) => !tournaments.some(({ room }) => room === id));
  const toContinue = withoutLookalikes(rest.filter(isUnfinished)).slice(0, ROWS_SHOWN);
  const others = withoutLookalikes([...toContinue, ...rest]).filter(
    (it) => !toContinue.includes(it),
  );
  const failed = fetches.find(({ failure }) => failure);
  const refetch = (): void => {
    for (const fetched of fetches) fetched.refetch();
  };
  const words = overviewWords.value;
  return (
    <div class="overview">
      <Part title={words.unfinished}>
        {toContinue.map((room) => (
          <Room key={room.id} room={room} {...tables} isUnfinished />
        ))}
      </Part>
      {cards.map(({ mode, code }) => code.value && <code.value key={mode} />)}
      <Part title={words.tournaments}>
        {tournaments.slice(0, ROWS_SHOWN).map((tournament) => (
          <TournamentItem key={tournament.id} {...tournament} />
        ))}
      </Part>
      <Part title={words.rooms} all={others.length > ROWS_SHOWN && "profile"}>
        {others.slice(0, ROWS_SHOWN).map((room) => (
          <Room key={room.id} room={room} {...tables} />
        ))}
      </Part>
      <Part title={words.clubs} all={!!clubs && clubs.length > ROWS_SHOWN && "clubs"}>
        {(clubs ?? []).slice(0, ROWS_SHOWN).map(({ id, name }) => (
          <ListItem key={id} name={name} href={`c/${id}`} facts={[]} />
        ))}
      </Part>
      {visited.value?.rooms.length === 0 && (
        <a class="empty" href="learn">
          {homeWords.value.learn}
        </a>
      )}
      {clubs?.length === 0 && rooms.length > 0 && (
        <a class="empty" href="clubs">
          {words.newClub}
        </a>
      )}
      {failed && <FetchStatus fetched={{ ...failed, refetch }} />}
    </div>
  );
}

/** Every solo sitting leaves a room behind, so of those that look alike only the latest stays. */
function withoutLookalikes(rooms: VisitedRoom[]): VisitedRoom[] {
  const look = ({ id, name, settings }: VisitedRoom): string =>
    name ? id : `${settings?.mode} ${settings?.level} ${settings?.lives}`;
  return rooms.filter((room, nth) => rooms.findIndex((it) => look(it) === look(room)) === nth);
}

interface PartProps {
  title: string;
  /** The page that has the whole list. */
  all?: string | false;
  children: ComponentChildren[];
}

/** Nothing, if the list is empty. */
function Part({ title, all, children }: PartProps): JSX.Element | null {
  if (children.length === 0) return null;
  const words = overviewWords.value;
  return (
    <section class="card">
      <div class="row spread">
        <h2>{title}</h2>
        {all && (
          <a href={all} aria-label={`${words.all}: ${title}`}>
            {words.all}
          </a>
        )}
      </div>
      <ul class="list">{children}</ul>
    </section>
  );
}

interface RoomProps extends Omit<OverviewProps, "onReady"> {
  room: VisitedRoom;
  isUnfinished?: boolean;
}

function Room(props: RoomProps): JSX.Element {
  const { id, name, settings, visited_at_ms } = props.room;
  const words = overviewWords.value;
  const mode = settings && props.modes[settings.mode];
  // Set up as Play does it. If it has had company after all, the room's page drops the query.
  const isSolo =
    !!mode?.soloScreen && settings?.lives === 1 && !settings.run && !settings.public && !name;
  const kind = settings?.run ? props.policies.run.name?.() : mode && modeName(mode, isSolo ? 1 : 2);
  const game = settings && mode ? gameTitle(mode, settings, kind ?? undefined) : words.room;
  const href = roomPath(id) + (isSolo ? SOLO_QUERY : "");
  const facts = [
    name && game,
    settings?.stage ? mode?.traits(settings)[0] : null,
    formatDate(visited_at_ms, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    }),
  ];
  const title = name ?? game;
  if (!props.isUnfinished) return <ListItem name={title} href={href} facts={facts} />;
  return (
    <ListItem name={title} facts={facts}>
      <a class="button primary" href={href} aria-label={`${words.resume}: ${title}`}>
        {words.resume}
      </a>
    </ListItem>
  );
}
