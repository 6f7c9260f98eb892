import type { JSX } from "preact";
import { query } from "../../base/router";
import type { Modes } from "../../modes/definition";
import type { LoadedRecords } from "../../records/mode";
import { TimesTable } from "../../records/rankings";
import { LevelTabs } from "../../records/tabs";
import { useLevelFilter } from "../../records/useFilter";
import { ReplayPage } from "../../replay/ReplayPage";
import { Logo } from "../../ui/art";
import { embedWords } from "../../ui/embed/words";
import { Page } from "../../ui/Page";
import { LeagueTable } from "../club/LeagueTable";
import { LeaderboardsPage } from "../leaderboards/LeaderboardsPage";
import { NotFound } from "../NotFound";
import "./embed.css";

interface EmbedProps {
  /** The path of the page that it stands for. */
  page: string;
  modes: Modes;
  records: LoadedRecords[];
}

/** `embed/PAGE`: what another site's frame shows of a page. */
export function EmbedPage(props: EmbedProps): JSX.Element {
  return (
    <div class="embedded">
      <header class="bar">
        <a class="brand" href="./" aria-label="Minefield">
          <Logo />
          <span>Minefield</span>
        </a>
        <a class="button small" href={props.page + query.value}>
          {embedWords.value.open}
        </a>
      </header>
      <Content {...props} />
    </div>
  );
}

function Content({ page, modes, records }: EmbedProps): JSX.Element {
  const [section, id] = page.split("/");
  if (section === "leaderboards") return <LeaderboardsPage records={records} />;
  if (section === "daily") return <DailyTimes date={id} />;
  if (section === "c" && id) return <LeagueTable club={id} />;
  if (section === "g" && id) return <ReplayPage id={id} modes={modes} />;
  return <NotFound />;
}

function DailyTimes({ date }: { date?: string }): JSX.Element {
  const [level, setLevel] = useLevelFilter("daily-level");
  const title = embedWords.value.daily(date);
  return (
    <Page title={title} class="records">
      <section class="stack">
        <div class="row spread wrap">
          <h1>{title}</h1>
          <LevelTabs value={level} onChange={setLevel} />
        </div>
        <TimesTable path={`daily/${date ?? "today"}/leaderboard?level=${level}`} canWatch={false} />
      </section>
    </Page>
  );
}
