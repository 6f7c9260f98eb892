import type { JSX } from "preact";
import { identity } from "../app/identity";
import { Page } from "../app/Page";
import type { GamePage, PlayedGame, PlayerId, Profile } from "../generated/protocol";
import { t } from "../i18n";
import { records } from "../i18n/records";
import { PairsBests } from "../pairs/PairsBests";
import { Notice } from "../ui/Notice";
import { Account } from "./Account";
import { type Figure, Figures } from "./Figures";
import { formatDate, MoreButton, Pending, ReplayLink, Table } from "./parts";
import { type Reading, usePages, useRead } from "./reading";
import { TimesChart } from "./TimesChart";

export function OwnProfilePage(): JSX.Element {
  const { id, name } = identity.value;
  return (
    <Page title={name} class="records">
      {id ? (
        <PlayerRecord id={id} />
      ) : (
        <div class="stack">
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p class="empty">{records.value.profile.newcomer}</p>
        </div>
      )}
      <Account />
    </Page>
  );
}

export function ProfilePage({ id }: { id: PlayerId }): JSX.Element {
  const profile = useRead<Profile>(`players/${id}`);
  if (id === identity.value.id) return <OwnProfilePage />;
  return (
    <Page title={profile.value?.name} class="records">
      {profile.failure?.code === "not_found" ? (
        <Notice title={records.value.profile.missing} />
      ) : (
        <RecordOf profile={profile} />
      )}
    </Page>
  );
}

function PlayerRecord({ id }: { id: PlayerId }): JSX.Element {
  // A profile is public, so only this read notices a player who was deleted on another device.
  useRead("players/me");
  return <RecordOf profile={useRead<Profile>(`players/${id}`)} />;
}

function RecordOf({ profile }: { profile: Reading<Profile> }): JSX.Element {
  if (!profile.value) return <Pending reading={profile} />;
  const { id, name, created_at_ms, games, wins, streak, rating } = profile.value;
  const words = records.value.profile;
  const figures: Figure[] = [
    [words.games, games],
    [words.wins, wins],
    [words.streak, streak.current],
    [words.longest, streak.longest],
    [words.rating, rating?.rating ?? "–"],
  ];
  return (
    <>
      <div class="stack">
        <div>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p class="hint">{words.since(formatDate(created_at_ms, { dateStyle: "long" }))}</p>
        </div>
        <Figures class="card figures" figures={figures} />
      </div>
      <Bests bests={profile.value.bests} />
      <PairsBests bests={profile.value.pairs_bests} />
      <TimesChart id={id} />
      <History id={id} />
    </>
  );
}

function Bests({ bests }: Pick<Profile, "bests">): JSX.Element {
  const { profile: words, boards } = records.value;
  return (
    <section class="stack">
      <h2>{words.bests}</h2>
      {bests.length === 0 ? (
        <p class="empty">{words.noBests}</p>
      ) : (
        <Table headings={[t.value.settings.level, boards.time, boards.rank]}>
          {bests.map(({ level, no_guess, entry }) => (
            <tr key={entry.game}>
              <th scope="row">
                {t.value.settings.levels[level]}{" "}
                <small>{boards.styles[no_guess ? "no_guess" : "classic"]}</small>
              </th>
              <td>
                <ReplayLink game={entry.game} ms={entry.time_ms} />
              </td>
              <td>{entry.rank}</td>
            </tr>
          ))}
        </Table>
      )}
    </section>
  );
}

function History({ id }: { id: PlayerId }): JSX.Element {
  const { profile: words, boards } = records.value;
  const pages = usePages<GamePage>(`players/${id}/games?limit=10`);
  const games = pages.value?.flatMap((page) => page.games);
  return (
    <section class="stack">
      <h2>{words.history}</h2>
      {games?.length === 0 && <p class="empty">{words.noGames}</p>}
      {games && games.length > 0 && (
        <Table headings={[words.game, words.outcome, boards.time]}>
          {games.map((game) => (
            <GameRow key={game.game} game={game} />
          ))}
        </Table>
      )}
      <Pending reading={pages} />
      <MoreButton pages={pages} />
      {id !== identity.value.id && <p class="hint">{words.publicOnly}</p>}
    </section>
  );
}

function GameRow({ game }: { game: PlayedGame }): JSX.Element {
  const words = records.value.profile;
  const { modes, levels } = t.value.settings;
  const mode = game.mode === "coop" && game.players === 1 ? words.solo : modes[game.mode];
  return (
    <tr>
      <th scope="row">
        {mode} · {game.level ? levels[game.level] : words.custom}{" "}
        <small>{formatDate(game.ended_at_ms, { dateStyle: "medium", timeStyle: "short" })}</small>
      </th>
      <td>
        {game.place ? t.value.race.place(game.place, game.players) : words.results[game.result]}
      </td>
      <td>
        <ReplayLink game={game.game} ms={game.time_ms} />
      </td>
    </tr>
  );
}
