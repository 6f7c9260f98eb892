// What the home page tells a player who comes back.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { noteIsInClub } from "../../../base/clubs";
import { formatDate } from "../../../base/format";
import { SOLO_QUERY } from "../../../base/rooms";
import { roomPath } from "../../../base/router";
import type { Agenda, ClubList, VisitedRoom } from "../../../generated/protocol";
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
  const clubList = useFetch<ClubList>("players/me/clubs");
  const clubs = clubList.value?.clubs;
  useEffect(() => clubs && noteIsInClub(clubs.length > 0), [clubs]);
  const cards = Object.entries(tables.modes).flatMap(([mode, { homeCard }]) =>
    homeCard ? [{ mode, code: homeCard }] : [],
  );
  useLayoutEffect(() => {
    for (const { code } of cards) code.load().catch(() => {});
  }, []);

  const fetches = [agenda, clubList];
  const isReady =
    fetches.every(({ value, failure }) => value || failure) &&
    cards.every(({ code }) => code.value || code.failed);
  useLayoutEffect(() => void (isReady && onReady()), [isReady]);
  if (!isReady) return null;

  const { rooms = [], unfinished = [], tournaments = [] } = agenda.value ?? {};
  const isUnfinished = (room: VisitedRoom): boolean =>
    unfinished.includes(room.id) || !!progressOf(room, tables.policies);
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
      {agenda.value?.rooms.length === 0 && (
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

function progressOf({ kind, settings }: VisitedRoom, policies: RoomPolicies): string | null {
  return (settings && policies[kind].progress?.(settings)) ?? null;
}

/** Every solo sitting leaves a room behind, so of those that look alike only the latest stays. */
function withoutLookalikes(rooms: VisitedRoom[]): VisitedRoom[] {
  const look = ({ id, name, kind, settings }: VisitedRoom): string =>
    name ? id : `${kind} ${settings?.mode} ${settings?.level} ${settings?.lives}`;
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
  const { id, name, kind, settings, visited_at_ms } = props.room;
  const words = overviewWords.value;
  const mode = settings && props.modes[settings.mode];
  const policy = props.policies[kind];
  // A guess from the settings. If others have joined since, the room's page drops `?solo`.
  const isSolo =
    policy.allowsSolo && settings && mode?.isSolo?.(settings) && !settings.public && !name;
  const game = mode
    ? gameTitle(mode, settings, policy.name?.() ?? modeName(mode, isSolo ? 1 : 2))
    : words.room;
  const href = roomPath(id) + (isSolo ? SOLO_QUERY : "");
  const facts = [
    name && game,
    progressOf(props.room, props.policies),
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
