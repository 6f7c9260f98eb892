import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isPrivate, ownRole, refreshIdentity } from "../../base/identity";
import { t } from "../../base/words";
import type { LiveFigures, Player } from "../../generated/protocol";
import type { Modes } from "../../modes/definition";
import { Tabs, useStoredChoice } from "../../records/tabs";
import { Figures } from "../../ui/Figures";
import { usePoll } from "../../ui/hooks";
import { Loading } from "../../ui/Loading";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { useFetch } from "../../ui/useFetch";
import { Webhooks } from "../webhooks/Webhooks";
import { AuditLog } from "./AuditLog";
import { Invites } from "./Invites";
import { Players } from "./Players";
import type { SectionProps } from "./parts";
import { Reports } from "./Reports";
import { Results } from "./Results";
import { Rooms } from "./Rooms";
import { ServerSettings } from "./ServerSettings";
import { adminWords } from "./words";

import "./admin.css";

const FIGURES_EVERY_MS = 5_000;

const FOR_MODERATORS = { reports: Reports, players: Players, results: Results, rooms: Rooms };
const FOR_ADMINS = {
  ...FOR_MODERATORS,
  invites: Invites,
  server: ServerSettings,
  webhooks: () => <Webhooks />,
  audit: AuditLog,
};

type SectionName = keyof typeof FOR_ADMINS;

/** The server checks every request itself. The role here only decides what is offered. */
export function AdminPage({ modes }: { modes: Modes }): JSX.Element {
  const [isChecked, setChecked] = useState(false);
  useEffect(() => void refreshIdentity().then(() => setChecked(true)), []);
  const [role, words, title] = [ownRole.value, adminWords.value, t.value.common.admin];
  if (role !== "admin" && role !== "moderator") {
    return (
      <Page title={title}>
        {isChecked ? <Notice title={words.notForYou} text={words.howToBecome} /> : <Loading />}
      </Page>
    );
  }
  return (
    <Page title={title} class="records admin">
      <h1>{title}</h1>
      <Sections modes={modes} isAdmin={role === "admin"} />
    </Page>
  );
}

function Sections({ modes, isAdmin }: { modes: Modes; isAdmin: boolean }): JSX.Element {
  const [stored, choose] = useStoredChoice<SectionName | "">("admin-section", "");
  const [resultsOf, setResultsOf] = useState<Player>();
  const figures = useFetch<LiveFigures>("admin/figures");
  usePoll(FIGURES_EVERY_MS, figures.refetch);
  const words = adminWords.value;
  const offered = Object.keys(isAdmin ? FOR_ADMINS : FOR_MODERATORS) as SectionName[];
  const first = isAdmin && isPrivate.value ? "invites" : "reports";
  const chosen = offered.find((name) => name === stored) ?? first;
  const titles = Object.fromEntries(offered.map((name) => [name, words.sections[name]]));
  const Section: (props: SectionProps) => JSX.Element = FOR_ADMINS[chosen];
  const showResults = (player?: Player): void => {
    setResultsOf(player);
    choose("results");
  };
  return (
    <>
      <Live figures={figures.failure ? undefined : figures.value} />
      <Tabs
        label={words.section}
        titles={titles as Record<SectionName, string>}
        value={chosen}
        onChange={choose}
      />
      <Section
        modes={modes}
        resultsOf={resultsOf}
        showResults={showResults}
        recount={figures.refetch}
      />
    </>
  );
}

/** It keeps its size while there are no figures, so that the tabs below stay where they are. */
function Live({ figures }: { figures?: LiveFigures }): JSX.Element {
  const words = adminWords.value;
  const all = figures && { ...figures, ...figures.now };
  const names = Object.keys(words.figures) as (keyof typeof words.figures)[];
  return (
    <section class="card admin-figures" aria-label={words.live} translate={false}>
      <Figures class="" figures={names.map((name) => [words.figures[name], all?.[name] ?? "–"])} />
      {all && all.nodes > 1 && (
        <p class={all.silent_nodes > 0 ? "error" : "hint"}>
          {all.silent_nodes > 0 ? words.silentNodes(all.silent_nodes) : words.nodes(all.nodes)}
        </p>
      )}
    </section>
  );
}
