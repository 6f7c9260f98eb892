import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { noteIsInClub } from "../../base/clubs";
import type { ClubId, ClubOverview } from "../../generated/protocol";
import type { Modes } from "../../modes/definition";
import type { LoadedRecords } from "../../records/mode";
import { Tabs } from "../../records/tabs";
import { useFilter } from "../../records/useFilter";
import { FetchStatus } from "../../ui/FetchStatus";
import { usePoll } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { useFetch } from "../../ui/useFetch";
import { useInviteInAddress } from "../../ui/visit/invited";
import { Boards } from "./Boards";
import { InviteDialog } from "./InviteDialog";
import { JoinForm } from "./JoinForm";
import { League } from "./League";
import { Members } from "./Members";
import type { SectionProps } from "./parts";
import { Settings } from "./Settings";
import { Today } from "./Today";
import { clubWords } from "./words";

const REFRESH_MS = 10_000;

type Section = keyof typeof clubWords.value.sections;

interface ModeProps {
  modes: Modes;
  records: LoadedRecords[];
}

/** `c/ID`, or `c/ID#INVITE` for someone who is to join. */
export function ClubPage({ id, ...props }: ModeProps & { id: ClubId }): JSX.Element {
  const [joins, setJoins] = useState(0);
  // A new path, so that the refusal from before joining isn't shown while the page loads.
  const fetched = useFetch<ClubOverview>(`clubs/${id}${joins ? `?${joins}` : ""}`);
  const [invite, dropInvite] = useInviteInAddress();
  const code = fetched.failure?.code;
  const club = code === "members_only" ? undefined : fetched.value;
  const isMember = Boolean(club?.role);
  useEffect(() => {
    if (!isMember) return;
    noteIsInClub(true);
    dropInvite();
  }, [isMember, invite]);
  const words = clubWords.value;

  if (code === "not_found") return <NoEntry title={words.missing} text={words.missingWhy} />;
  if (invite && !isMember && (club || code === "members_only")) {
    const onJoined = (): void => {
      dropInvite();
      setJoins(joins + 1);
    };
    return <JoinForm key={invite} id={id} invite={invite} onJoined={onJoined} />;
  }
  if (code === "members_only") return <NoEntry title={words.closed} text={words.outsider} />;
  return (
    <Page title={club?.name} class="records club">
      {club && <Sections club={club} refresh={fetched.refetch} {...props} />}
      <FetchStatus fetched={fetched} />
    </Page>
  );
}

function NoEntry({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <Page title={title}>
      <Notice title={title} text={text}>
        <a class="button primary" href="clubs">
          {clubWords.value.yourClubs}
        </a>
      </Notice>
    </Page>
  );
}

function Sections({ club, refresh, modes, records }: SectionProps & ModeProps): JSX.Element {
  usePoll(REFRESH_MS, refresh);
  const [isInviting, setInviting] = useState(false);
  const words = clubWords.value;
  const { settings: _, ...forEveryone } = words.sections;
  const isStaff = club.role === "owner" || club.role === "deputy";
  const titles = (isStaff ? words.sections : forEveryone) as Record<Section, string>;
  const storedAs = `club-section-${club.id}`;
  const [section, choose] = useFilter<Section>({ name: "show", storedAs, titles, first: "today" });
  const facts = [
    words.members(club.members.length),
    club.public ? words.isPublic : words.isPrivate,
  ];
  return (
    <>
      <div class="stack">
        <div class="row spread">
          <div>
            <h1>
              <bdi>{club.name}</bdi>
            </h1>
            <p class="hint">{facts.join(" · ")}</p>
          </div>
          {club.role && (
            <button
              type="button"
              class={club.members.length === 1 ? "button primary" : "button"}
              onClick={() => setInviting(true)}
            >
              <Icon name="link" />
              {words.invite}
            </button>
          )}
        </div>
        {!club.role && <p class="muted">{words.outsider}</p>}
        <Tabs label={words.section} titles={titles} value={section} onChange={choose} />
      </div>
      {section === "today" && <Today club={club} modes={modes} />}
      {section === "league" && <League club={club.id} isPublic={club.public} />}
      {section === "boards" && <Boards club={club.id} records={records} />}
      {section === "members" && <Members club={club} refresh={refresh} />}
      {section === "settings" && <Settings club={club} refresh={refresh} />}
      {isInviting && (
        <InviteDialog id={club.id} mayRenew={isStaff} onClose={() => setInviting(false)} />
      )}
    </>
  );
}
