import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { percent } from "../../../base/format";
import { t } from "../../../base/words";
import type {
  Profile,
  RankBy,
  SoloBests,
  SoloKind,
  SoloTrend,
  SoloWin,
} from "../../../generated/protocol";
import { rankedFigure } from "../../../records/figure";
import { Menu } from "../../../records/Menu";
import type { SectionProps } from "../../../records/mode";
import { ReplayTime, Table } from "../../../records/Table";
import { Tabs, useStoredChoice } from "../../../records/tabs";
import { TrendChart } from "../../../records/trend/TrendChart";
import { recordWords } from "../../../records/words";
import { FetchStatus } from "../../../ui/FetchStatus";
import { useFetch } from "../../../ui/useFetch";
import { LossCauses } from "./LossCauses";
import { soloRecordWords } from "./words";
import "./solo-record.css";

const RECENT_WINS = 100;

const queryOf = ({ level, no_guess, difficulty }: SoloKind): string =>
  `level=${level}&${difficulty ? `difficulty=${difficulty}` : `no_guess=${no_guess}`}`;

/** The leaderboards page's name for a kind's boards. */
const styleOf = ({ no_guess, difficulty }: SoloKind) =>
  difficulty ?? (no_guess ? "no_guess" : "classic");

function styleName(kind: SoloKind): string {
  return { ...recordWords.value.styles, ...t.value.settings.difficulties }[styleOf(kind)];
}

/** One kind of solo game in depth, at first the one that the player plays most, and all their best times. */
export function SoloRecord({ profile, habits }: SectionProps): JSX.Element {
  const words = soloRecordWords.value;
  const [chosen, choose] = useStoredChoice<string>(`solo-kind-${profile.id}`, "");
  const kinds = habits.solo_kinds;
  const kind = kinds.find((one) => queryOf(one) === chosen) ?? kinds[0];
  const name = (one: SoloKind): string =>
    `${t.value.settings.levels[one.level]} · ${styleName(one)}`;
  const titles = Object.fromEntries(kinds.map((one) => [queryOf(one), name(one)]));
  return (
    <>
      {kind && (
        <section class="stack solo-record">
          <div class="row spread wrap">
            <h2>{words.title}</h2>
            {kinds.length > 1 ? (
              <Menu label={words.kind} titles={titles} value={queryOf(kind)} onChange={choose} />
            ) : (
              <span class="muted">{name(kind)}</span>
            )}
          </div>
          <KindRecord player={profile.id} kind={kind} />
        </section>
      )}
      {kinds.length !== 1 && <BestTimes profile={profile} />}
    </>
  );
}

function KindRecord({ player, kind }: { player: string; kind: SoloKind }): JSX.Element {
  const words = soloRecordWords.value;
  const bests = useFetch<SoloBests>(`players/${player}/solo/bests?${queryOf(kind)}`);
  const trend = useFetch<SoloTrend>(`players/${player}/solo/trend?${queryOf(kind)}`);
  if (!bests.value || !trend.value) return <FetchStatus fetched={bests.value ? trend : bests} />;
  const { wins, losses, latest_wins } = trend.value;
  const games = Object.values(losses).reduce((sum, count) => sum + count, wins);
  const { rankings } = recordWords.value;
  const hasBoards = !kind.difficulty || bests.value.bests.length > 0 || wins === 0;
  const board = `leaderboards?board=solo&level=${kind.level}&style=${styleOf(kind)}&period=all_time`;
  const best = (by: RankBy): JSX.Element => {
    const entry = bests.value?.bests.find((one) => one.by === by)?.entry;
    const figure = entry && rankedFigure(by, entry.value ?? entry.time_ms);
    const isOneGame = by !== "streak" && by !== "mastery";
    return (
      <div key={by}>
        <dt title={recordWords.value.aboutRankings[by]}>{rankings[by]}</dt>
        <dd>
          {entry && isOneGame ? (
            <a href={`g/${entry.game}`} aria-label={recordWords.value.replay(figure ?? "")}>
              {figure}
            </a>
          ) : (
            (figure ?? "–")
          )}
          {entry && (
            <a class="hint" href={`${board}&by=${by}`}>
              {words.rank(entry.rank)}
            </a>
          )}
        </dd>
      </div>
    );
  };
  return (
    <>
      <dl class="card stats solo-figures">
        <div>
          <dt>{words.winRate}</dt>
          <dd>
            {percent(wins, games)} <small>{words.winsOf(wins, games)}</small>
          </dd>
        </div>
        <div>
          <dt>{words.streak}</dt>
          <dd>{bests.value.streak}</dd>
        </div>
        {hasBoards && (Object.keys(rankings) as RankBy[]).map(best)}
      </dl>
      {!hasBoards && <p class="hint">{words.unranked}</p>}
      {latest_wins.length > 1 && <Progress wins={latest_wins} />}
      {games > wins && <LossCauses losses={losses} />}
    </>
  );
}

function Progress({ wins }: { wins: SoloWin[] }): JSX.Element {
  const words = soloRecordWords.value;
  const [range, setRange] = useState<"all" | "recent">("all");
  const shown = range === "all" ? wins : wins.slice(-RECENT_WINS);
  const titles = { all: words.latest(wins.length), recent: words.latest(RECENT_WINS) };
  const times = shown.map(({ date, time_ms }) => ({ date, value: time_ms / 1000 }));
  const speeds = shown
    .filter(({ time_ms }) => time_ms > 0)
    .map(({ date, time_ms, bbbv }) => ({ date, value: (bbbv * 1000) / time_ms }));
  return (
    <>
      <div class="row spread wrap">
        <h3>{words.trend}</h3>
        {wins.length > RECENT_WINS && (
          <Tabs<typeof range>
            label={words.range}
            titles={titles}
            value={range}
            onChange={setRange}
          />
        )}
      </div>
      <div class="trends">
        <TrendChart by="time" wins={times} />
        {speeds.length > 0 && <TrendChart by="bbbv_per_s" wins={speeds} />}
      </div>
    </>
  );
}

function BestTimes({ profile }: { profile: Profile }): JSX.Element | null {
  const { time, rank } = recordWords.value;
  const bests = [
    ...profile.bests.map((best) => ({ ...best, difficulty: null })),
    ...profile.graded_bests.map((best) => ({ ...best, level: "expert" as const, no_guess: true })),
  ];
  if (bests.length === 0) return null;
  return (
    <section class="stack">
      <h2>{soloRecordWords.value.bests}</h2>
      <Table headings={[t.value.settings.level, time, rank]}>
        {bests.map(({ entry, ...kind }) => (
          <tr key={entry.game}>
            <th scope="row">
              {t.value.settings.levels[kind.level]} <small>{styleName(kind)}</small>
            </th>
            <td>
              <ReplayTime game={entry.game} ms={entry.time_ms} />
            </td>
            <td>{entry.rank}</td>
          </tr>
        ))}
      </Table>
    </section>
  );
}
