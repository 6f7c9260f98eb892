import type { ComponentChildren, JSX } from "preact";
import type { Leaderboard, RatingEntry, Ratings, TimeEntry } from "../generated/protocol";
import { t } from "../i18n";
import { records } from "../i18n/records";
import { pairsWords } from "../pairs/words";
import { preciseTime } from "../ui/format";
import { Icon } from "../ui/Icon";
import { MoreButton, Pending, PlayerLink, ReplayLink, Table } from "./parts";
import { type Pages, usePages } from "./reading";

interface RankingProps<Entry> {
  path: string;
  pages: Pages<{ entries: Entry[]; own: Entry | null }>;
  /** Those after the rank. */
  headings: string[];
  cells(entry: Entry): ComponentChildren;
}

/** The viewer's own entry is marked, and is added below if its page isn't shown. */
function Ranking<Entry extends { rank: number }>(props: RankingProps<Entry>): JSX.Element {
  const { path, pages, headings, cells } = props;
  const words = records.value.boards;
  const entries = pages.value?.flatMap((page) => page.entries) ?? [];
  const own = pages.value?.[0].own;
  if (own && !entries.some(({ rank }) => rank === own.rank)) entries.push(own);
  return (
    <>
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
      <Pending reading={pages} />
      <MoreButton pages={pages} />
      <p class="row end hint table-links">
        <a href={`api/v1/${path}&format=csv&limit=100`} download>
          {words.csv}
        </a>
        <a href="api-docs">{words.api}</a>
      </p>
    </>
  );
}

interface TimesProps {
  /** In the API, with a query. */
  path: string;
  /** A daily's replays are closed to those who haven't cleared it, and its 3BV isn't listed. */
  daily?: { canWatch: boolean };
  /** What the last column shows. */
  figure?: "bbbv" | "moves";
}

export function TimesTable({ path, daily, figure = "bbbv" }: TimesProps): JSX.Element {
  const words = records.value.boards;
  const cells = ({
    players,
    time_ms,
    game,
    mines_hit,
    suspect,
    ...figures
  }: TimeEntry): JSX.Element => (
    <>
      <th scope="row">
        {players.flatMap((player, nth) => [
          nth > 0 && ", ",
          <PlayerLink key={player.id} {...player} />,
        ])}
        {suspect && (
          <small class="suspect" title={words.suspectHint}>
            {words.suspect}
          </small>
        )}
      </th>
      <td>
        {mines_hit > 0 && (
          <small class="hits">
            <Icon name="blast" label={words.minesHit(mines_hit)} />
            <span aria-hidden="true">{mines_hit}</span>
          </small>
        )}
        {daily?.canWatch === false ? preciseTime(time_ms) : <ReplayLink game={game} ms={time_ms} />}
      </td>
      {!daily && <td>{figures[figure]}</td>}
    </>
  );
  const figureName = figure === "moves" ? pairsWords.value.moves : t.value.stats.bbbv.name;
  const headings = [words.player, words.time, ...(daily ? [] : [figureName])];
  return (
    <Ranking path={path} pages={usePages<Leaderboard>(path)} headings={headings} cells={cells} />
  );
}

export function RatingsTable(): JSX.Element {
  const words = records.value.boards;
  const path = "leaderboards/ratings?";
  const cells = ({ player, name, rating, races }: RatingEntry): JSX.Element => (
    <>
      <th scope="row">
        <PlayerLink id={player} name={name} />
      </th>
      <td>{rating}</td>
      <td>{races}</td>
    </>
  );
  const headings = [words.player, words.rating, words.races];
  return <Ranking path={path} pages={usePages<Ratings>(path)} headings={headings} cells={cells} />;
}
