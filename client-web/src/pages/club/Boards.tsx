import { Fragment, type JSX } from "preact";
import type { ClubId } from "../../generated/protocol";
import { ClubScope } from "../../records/club";
import type { LoadedRecords } from "../../records/mode";
import { TimesTable } from "../../records/rankings";
import { LevelTabs, Tabs } from "../../records/tabs";
import { useFilter, useLevelFilter } from "../../records/useFilter";
import { recordWords } from "../../records/words";
import { clubWords } from "./words";

/** The daily's leaderboard and every mode's, among the club's members. */
export function Boards({ club, records }: { club: ClubId; records: LoadedRecords[] }): JSX.Element {
  const tabs = [
    { id: "daily", ...clubWords.value.dailyBoard, content: <DailyTimes /> },
    ...records.flatMap(({ parts }) => parts.leaderboards?.() ?? []),
  ];
  const titles = Object.fromEntries(tabs.map(({ id, title }) => [id, title]));
  const [chosen, choose] = useFilter<string>({
    name: "board",
    storedAs: "club-board",
    titles,
    first: "daily",
  });
  const tab = tabs.find(({ id }) => id === chosen);
  return (
    <section class="stack">
      <Tabs label={recordWords.value.kind} titles={titles} value={chosen} onChange={choose} />
      <p class="muted">{tab?.about}</p>
      <ClubScope.Provider value={club}>
        <Fragment key={chosen}>{tab?.content}</Fragment>
      </ClubScope.Provider>
    </section>
  );
}

function DailyTimes(): JSX.Element {
  const [level, setLevel] = useLevelFilter("daily-level");
  return (
    <>
      <div class="row wrap">
        <LevelTabs value={level} onChange={setLevel} />
      </div>
      <TimesTable path={`daily/today/leaderboard?level=${level}`} canWatch={false} />
    </>
  );
}
