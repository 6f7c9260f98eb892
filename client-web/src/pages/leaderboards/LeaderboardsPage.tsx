import { Fragment, type JSX } from "preact";
import { replaceQuery } from "../../base/router";
import type { LoadedRecords } from "../../records/mode";
import { Tabs } from "../../records/tabs";
import { useFilter } from "../../records/useFilter";
import { recordWords } from "../../records/words";
import { Page } from "../../ui/Page";

export function LeaderboardsPage({ records }: { records: LoadedRecords[] }): JSX.Element {
  const words = recordWords.value;
  const tabs = records.flatMap(({ parts }) => parts.leaderboards?.() ?? []);
  const titles = Object.fromEntries(tabs.map(({ id, title }) => [id, title]));
  const first = tabs[0]?.id ?? "";
  const [chosen, setChosen] = useFilter({ name: "board", storedAs: "board-kind", titles, first });
  const tab = tabs.find(({ id }) => id === chosen);
  const choose = (id: string): void => {
    // Each leaderboard has filters of its own.
    replaceQuery(new URLSearchParams());
    setChosen(id);
  };
  return (
    <Page title={words.title} class="records">
      <section class="stack">
        <div class="row spread wrap">
          <h1>{words.title}</h1>
          <Tabs label={words.kind} titles={titles} value={chosen} onChange={choose} />
        </div>
        <p class="muted">
          {tab?.about}{" "}
          {records.map(
            ({ mode, parts: { LeaderboardLink } }) =>
              LeaderboardLink && <LeaderboardLink key={mode} />,
          )}
        </p>
        <Fragment key={chosen}>{tab?.content}</Fragment>
      </section>
    </Page>
  );
}
