import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { formatDate, preciseTime } from "../base/format";
import type { Leaderboard, RankBy, TimeEntry } from "../generated/protocol";
import { DownloadLink } from "../ui/DownloadLink";
import { EmbedButton } from "../ui/embed/EmbedButton";
import { FetchStatus } from "../ui/FetchStatus";
import { Icon } from "../ui/Icon";
import { PlayerLink } from "../ui/PlayerLink";
import { type Reportable, ReportButton, reportableResult } from "../ui/report/Report";
import { reportWords } from "../ui/report/words";
import { type Pages, usePages } from "../ui/useFetch";
import { BotsButton, ofShownKind, showsBots } from "./bots";
import { ClubScope, useClubPath } from "./club";
import { rankedFigure } from "./figure";
import { useKeptPlace } from "./place";
import { MoreButton, ReplayTime, Table } from "./Table";
import { recordWords } from "./words";

/** The server's limit on one file. */
const CSV_ROWS = 10_000;

interface RankingProps<Entry> {
  path: string;
  pages: Pages<{ entries: Entry[]; own: Entry | null; total: number }>;
  /** The headings of the columns after the rank. */
  headings: string[];
  cells(entry: Entry): ComponentChildren;
  reportable?(entry: Entry): Reportable[];
}

/** The viewer's own entry is marked, and is added below if its page isn't shown. */
export function Ranking<Entry extends { rank: number }>(props: RankingProps<Entry>): JSX.Element {
  const { path, pages, headings, cells, reportable } = props;
  const words = recordWords.value;
  const entries = pages.value?.flatMap((page) => page.entries) ?? [];
  const own = pages.value?.[0].own;
  if (own && !entries.some(({ rank }) => rank === own.rank)) entries.push(own);
  const isCut = (pages.value?.[0].total ?? 0) > CSV_ROWS;
  const isOfClub = useContext(ClubScope) !== undefined;
  const landmark = useKeptPlace<HTMLDivElement>(path, pages);
  return (
    <>
      {showsBots() && <h2>{words.bots}</h2>}
      {entries.length > 0 && (
        <Table class="ranking" headings={[words.rank, ...headings]}>
          {entries.map((entry) => (
            <tr key={entry.rank} aria-current={entry.rank === own?.rank || undefined}>
              <td>{entry.rank}</td>
              {cells(entry)}
            </tr>
          ))}
        </Table>
      )}
      {pages.value && entries.length === 0 && <p class="empty">{words.nobody}</p>}
      <FetchStatus fetched={pages} />
      <MoreButton pages={pages} />
      <div class="row end wrap hint table-links" ref={landmark}>
        {reportable && (
          <ReportButton
            label={reportWords.value.reportResult}
            options={entries.flatMap(reportable)}
          />
        )}
        {!isOfClub && <a href="clubs">{words.clubs}</a>}
        <DownloadLink needsToken={isOfClub} path={`${path}&format=csv&all=true`}>
          {isCut ? words.csvOfFirst(CSV_ROWS) : words.csv}
        </DownloadLink>
        <a href="api-docs">{words.api}</a>
        {!isOfClub && <BotsButton />}
        {!isOfClub && <EmbedButton />}
      </div>
    </>
  );
}

/** The cell that names an entry's player or team. */
export function Entrants({
  players,
  suspect,
}: Pick<TimeEntry, "players" | "suspect">): JSX.Element {
  return (
    <th scope="row">
      {players.flatMap((player, nth) => [
        nth > 0 && ", ",
        <PlayerLink key={player.id} {...player} />,
      ])}
      {suspect && (
        <small class="suspect" title={recordWords.value.suspectHint}>
          {recordWords.value.suspect}
        </small>
      )}
    </th>
  );
}

export interface TimesColumn {
  heading: string;
  figure(entry: TimeEntry): number | null;
}

interface TimesProps {
  /** The leaderboard's path in the API, with a query. */
  path: string;
  /** False while the viewer may not open these games' replays. */
  canWatch?: boolean;
  /** A last column, after the time. */
  column?: TimesColumn;
  /** What the path asks to rank by. A figure other than time takes the place of `column`. */
  by?: RankBy;
}

export function TimesTable(props: TimesProps): JSX.Element {
  const { path: asked, canWatch = true, column, by = "time" } = props;
  const isTime = by === "time" || by === "no_flag";
  const isOfManyGames = by === "streak" || by === "mastery";
  const path = useClubPath(ofShownKind(asked));
  const words = recordWords.value;
  const cells = (entry: TimeEntry): JSX.Element => (
    <>
      <Entrants {...entry} />
      {!isTime && (
        <td>
          <b>{rankedFigure(by, entry.value ?? 0)}</b>
        </td>
      )}
      {isOfManyGames ? (
        <td>{formatDate(entry.ended_at_ms, { dateStyle: "medium" })}</td>
      ) : (
        <td>
          {entry.mines_hit > 0 && (
            <small class="hits">
              <Icon name="blast" label={words.minesHit(entry.mines_hit)} />
              <span aria-hidden="true">{entry.mines_hit}</span>
            </small>
          )}
          {canWatch ? (
            <ReplayTime game={entry.game} ms={entry.time_ms} />
          ) : (
            preciseTime(entry.time_ms)
          )}
        </td>
      )}
      {isTime && column && <td>{column.figure(entry)}</td>}
    </>
  );
  const headings = isTime
    ? [words.time, ...(column ? [column.heading] : [])]
    : [words.rankings[by], isOfManyGames ? words.reached : words.time];
  const pages = usePages<Leaderboard>(path);
  return (
    <>
      {pages.value?.[0].filling && <p class="hint">{words.filling}</p>}
      <Ranking
        path={path}
        pages={pages}
        headings={[words.player, ...headings]}
        cells={cells}
        reportable={({ game, players, time_ms }) => reportableResult(game, players, time_ms)}
      />
    </>
  );
}
