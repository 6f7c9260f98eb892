import type { JSX } from "preact";
import { clockTime } from "../../base/format";
import type { RunEntry, RunLeaderboard } from "../../generated/protocol";
import { ofShownKind } from "../../records/bots";
import { useClubPath } from "../../records/club";
import { Menu } from "../../records/Menu";
import type { RecordParts } from "../../records/mode";
import { Entrants, Ranking } from "../../records/rankings";
import { Tabs } from "../../records/tabs";
import { useFilter } from "../../records/useFilter";
import { recordWords } from "../../records/words";
import { reportableResult } from "../../ui/report/Report";
import { usePages } from "../../ui/useFetch";
import { runWords } from "./words";

const LARGEST_TEAM = 16;

export const runRecords: RecordParts = {
  leaderboards: () => [{ id: "runs", ...runWords.value.leaderboard, content: <BestRuns /> }],
};

function BestRuns(): JSX.Element {
  const [words, shared] = [runWords.value, recordWords.value];
  const sizes = Object.fromEntries(
    Array.from({ length: LARGEST_TEAM }, (_, nth) => [`${nth + 1}`, words.teamOf(nth + 1)]),
  );
  const [players, setPlayers] = useFilter<string>({
    name: "players",
    storedAs: "run-players",
    titles: sizes,
    first: "1",
  });
  const [period, setPeriod] = useFilter({
    name: "period",
    storedAs: "board-period",
    titles: shared.periods,
    first: "all_time",
  });
  const path = useClubPath(ofShownKind(`leaderboards/runs?players=${players}&period=${period}`));
  const cells = (entry: RunEntry): JSX.Element => (
    <>
      <Entrants {...entry} />
      <td>
        <b>{entry.stages}</b>
      </td>
      <td>
        <a href={`g/${entry.game}`}>
          {entry.time_ms === null ? words.paused : clockTime(Math.round(entry.time_ms / 1000))}
        </a>
      </td>
    </>
  );
  return (
    <>
      <div class="row wrap">
        <Menu label={words.team} titles={sizes} value={players} onChange={setPlayers} />
        <Tabs label={shared.period} titles={shared.periods} value={period} onChange={setPeriod} />
      </div>
      <Ranking
        path={path}
        pages={usePages<RunLeaderboard>(path)}
        headings={[shared.player, words.stages, shared.time]}
        cells={cells}
        reportable={({ game, players, time_ms }) => reportableResult(game, players, time_ms ?? 0)}
      />
    </>
  );
}
