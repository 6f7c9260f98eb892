import type { JSX } from "preact";
import { preciseTime } from "../../base/format";
import { query } from "../../base/router";
import type { ClubId, League, LeagueEntry, Level } from "../../generated/protocol";
import { ClubScope } from "../../records/club";
import { Ranking } from "../../records/rankings";
import { LevelTabs } from "../../records/tabs";
import { useLevelFilter } from "../../records/useFilter";
import { recordWords } from "../../records/words";
import { Page } from "../../ui/Page";
import { PlayerLink } from "../../ui/PlayerLink";
import { type Pages, usePages } from "../../ui/useFetch";
import { monthName } from "./parts";
import { clubWords } from "./words";

interface LeagueChoice {
  club: ClubId;
  level: Level;
  /** As in 2027-01. Default: this month. */
  month?: string;
}

interface FetchedLeague {
  club: ClubId;
  path: string;
  pages: Pages<League>;
}

export function useLeague({ club, level, month = "" }: LeagueChoice): FetchedLeague {
  const path = `clubs/${club}/league?${new URLSearchParams({ level, month })}`;
  return { club, path, pages: usePages<League>(path) };
}

/** The month is kept in the address, so that a link shows the same table. */
export function askedMonth(): string | undefined {
  return /[?&]month=(\d{4}-(0[1-9]|1[0-2]))(&|$)/.exec(query.value)?.[1];
}

/** A league as a page of its own. A public club's needs no player, so it can stand in a frame. */
export function LeagueTable({ club }: { club: ClubId }): JSX.Element {
  const [level, setLevel] = useLevelFilter("daily-level");
  const fetched = useLeague({ club, level, month: askedMonth() });
  const league = fetched.pages.value?.[0];
  return (
    <Page title={league?.name} class="records">
      <section class="stack">
        <div class="row spread wrap">
          <h1>
            {league ? (
              <>
                <bdi>{league.name}</bdi> · {monthName(league.month)}
              </>
            ) : (
              clubWords.value.sections.league
            )}
          </h1>
          <LevelTabs value={level} onChange={setLevel} />
        </div>
        <LeagueRows {...fetched} />
      </section>
    </Page>
  );
}

/** The table, and the rule that gives its points. */
export function LeagueRows({ club, path, pages }: FetchedLeague): JSX.Element {
  const words = clubWords.value;
  const rule = pages.value?.[0].rule;
  const cells = ({ player, name, points, played, mean_time_ms }: LeagueEntry): JSX.Element => (
    <>
      <th scope="row">
        <PlayerLink id={player} name={name} />
      </th>
      <td>
        <b>{points}</b>
      </td>
      <td>{played}</td>
      <td>{mean_time_ms === null ? "–" : preciseTime(mean_time_ms)}</td>
    </>
  );
  const headings = [recordWords.value.player, words.points, words.days, words.meanTime];
  return (
    <div class="stack league">
      {rule && <p class="hint">{words.rule(rule)}</p>}
      <ClubScope.Provider value={club}>
        <Ranking path={path} pages={pages} headings={headings} cells={cells} />
      </ClubScope.Provider>
    </div>
  );
}
