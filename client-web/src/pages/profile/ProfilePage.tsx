import type { JSX } from "preact";
import { formatDate } from "../../base/format";
import { identity } from "../../base/identity";
import { t } from "../../base/words";
import type { Habits, PlayerId, Profile } from "../../generated/protocol";
import type { Modes } from "../../modes/definition";
import type { LoadedRecords } from "../../records/mode";
import type { RoomPolicies } from "../../room/policy";
import { SignInOffer } from "../../ui/access/SignInButton";
import { FetchStatus } from "../../ui/FetchStatus";
import { type Figure, Figures } from "../../ui/Figures";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { ReportButton, reportableNames } from "../../ui/report/Report";
import { reportWords } from "../../ui/report/words";
import { botTag } from "../../ui/seatName";
import { type Fetched, useFetch } from "../../ui/useFetch";
import { ImportedGames } from "../imports/ImportedGames";
import { MissedPatterns } from "../learn/MissedPatterns";
import { Account } from "./Account";
import { DaysPlayed } from "./DaysPlayed";
import { DeviceList } from "./DeviceList";
import { GameHistory } from "./GameHistory";
import { OwnRooms } from "./OwnRooms";
import { profileWords } from "./words";

import "./profile.css";

interface ModeProps {
  modes: Modes;
  records: LoadedRecords[];
}

interface PageProps extends ModeProps {
  policies: RoomPolicies;
}

export function OwnProfilePage(props: PageProps): JSX.Element {
  const { id, name } = identity.value;
  return (
    <Page title={name} class="records">
      {id ? (
        <OwnRecord id={id} {...props} />
      ) : (
        <div class="stack">
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p class="empty">{profileWords.value.newcomer}</p>
          <SignInOffer />
        </div>
      )}
      <ImportedGames isRegistered={id !== undefined} />
      {id && <OwnRooms modes={props.modes} policies={props.policies} />}
      <p>
        <a href="clubs">{profileWords.value.clubs}</a>
      </p>
      <Account />
      {id && <DeviceList key={id} />}
    </Page>
  );
}

export function ProfilePage({ id, ...props }: PageProps & { id: PlayerId }): JSX.Element {
  const profile = useFetch<Profile>(`players/${id}`);
  if (id === identity.value.id) return <OwnProfilePage {...props} />;
  return (
    <Page title={profile.value?.name} class="records">
      {profile.failure?.code === "not_found" ? (
        <Notice title={profileWords.value.missing}>
          <a class="button primary" href="./">
            {t.value.common.home}
          </a>
        </Notice>
      ) : (
        <RecordOf {...props} profile={profile} />
      )}
    </Page>
  );
}

function OwnRecord({ id, ...props }: ModeProps & { id: PlayerId }): JSX.Element {
  // A profile is public, so only this read notices a player who was deleted on another device.
  useFetch("players/me");
  return <RecordOf {...props} profile={useFetch<Profile>(`players/${id}`)} />;
}

function RecordOf({
  profile,
  modes,
  records,
}: ModeProps & { profile: Fetched<Profile> }): JSX.Element {
  const { value } = profile;
  if (!value) return <FetchStatus fetched={profile} />;
  const { id, name, created_at_ms, games, wins } = value;
  const words = profileWords.value;
  const figures: Figure[] = [
    [words.games, games],
    [words.wins, wins],
    ...records.flatMap(({ parts }) => parts.figures?.(value) ?? []),
  ];
  return (
    <>
      <div class="stack">
        <div>
          <h1>
            <bdi>{name}</bdi>
            {botTag(id)}
          </h1>
          <p class="hint">{words.since(formatDate(created_at_ms, { dateStyle: "long" }))}</p>
          <ReportButton label={reportWords.value.reportName} options={reportableNames([value])} />
        </div>
        {games > 0 && <Figures class="card figures" figures={figures} />}
        {id === identity.value.id && <SignInOffer />}
      </div>
      <Sections profile={value} modes={modes} records={records} />
    </>
  );
}

/** The modes that the player plays come first, and those that they don't are left out. */
function Sections({ profile, modes, records }: ModeProps & { profile: Profile }): JSX.Element {
  const { id, games } = profile;
  const words = profileWords.value;
  const fetched = useFetch<Habits>(`players/${id}/habits`);
  const habits = fetched.value;
  if (!habits) return <FetchStatus fetched={fetched} />;
  const isOwn = id === identity.value.id;
  const sections = habits.modes.map((mode) => {
    const Section = records.find((one) => one.mode === mode)?.parts.Section;
    return Section && <Section key={mode} profile={profile} habits={habits} />;
  });
  return (
    <>
      {games === 0 && (
        <p class="empty">
          {isOwn ? words.newcomer : words.noGames} {isOwn && <a href="./">{t.value.common.home}</a>}
        </p>
      )}
      {sections}
      {isOwn && <MissedPatterns />}
      {games > 0 && <DaysPlayed habits={habits} />}
      {games > 0 && <GameHistory id={id} modes={modes} played={habits.modes} />}
    </>
  );
}
