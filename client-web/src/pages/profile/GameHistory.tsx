import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatDate, signed } from "../../base/format";
import { identity } from "../../base/identity";
import { readStored, writeStored } from "../../base/storage";
import { t } from "../../base/words";
import type { GamePage, Mode, PlayedGame, PlayerId } from "../../generated/protocol";
import type { Modes } from "../../modes/definition";
import { rankedFigure } from "../../records/figure";
import { useKeptPlace } from "../../records/place";
import { MoreButton, ReplayTime, Table } from "../../records/Table";
import { recordWords } from "../../records/words";
import { modeName } from "../../settings/describe";
import type { ModeInfo } from "../../settings/mode";
import { DownloadLink } from "../../ui/DownloadLink";
import { FetchStatus } from "../../ui/FetchStatus";
import { usePages } from "../../ui/useFetch";
import { ALL_GAMES, type HistoryChoice, HistoryFilters, queryOf } from "./HistoryFilters";
import { profileWords } from "./words";

interface HistoryProps {
  id: PlayerId;
  modes: Modes;
  /** The modes that they have played. */
  played: Mode[];
}

export function GameHistory({ id, modes, played }: HistoryProps): JSX.Element {
  const words = profileWords.value;
  // It is kept, so that Back from a replay finds the same list.
  const stored = `history-${id}`;
  const [choice, setChoice] = useState(
    () => readStored<HistoryChoice>(stored, "sessionStorage") ?? ALL_GAMES,
  );
  const choose = (chosen: HistoryChoice): void => {
    setChoice(chosen);
    writeStored(stored, chosen, "sessionStorage");
  };
  const list = `players/${id}/games?${queryOf(choice)}`;
  const path = `${list}&limit=10`;
  const isOwn = id === identity.value.id;
  const pages = usePages<GamePage>(path);
  const landmark = useKeptPlace<HTMLElement>(path, pages);
  const games = pages.value?.flatMap((page) => page.games);
  return (
    <section class="stack game-history" ref={landmark}>
      <div class="row spread wrap">
        <h2>{words.history}</h2>
        <DownloadLink class="button small" needsToken={isOwn} path={`${list}&format=csv`}>
          {recordWords.value.csv}
        </DownloadLink>
      </div>
      <HistoryFilters modes={modes} played={played} value={choice} onChange={choose} />
      {games?.length === 0 && <p class="empty">{words.noSuchGames}</p>}
      {games && games.length > 0 && (
        <Table headings={[words.game, words.outcome, recordWords.value.time]}>
          {games.map((game) => (
            <GameRow key={game.game} player={id} game={game} mode={modes[game.mode]} />
          ))}
        </Table>
      )}
      <FetchStatus fetched={pages} />
      <MoreButton pages={pages} />
      {!isOwn && <p class="hint">{words.publicOnly}</p>}
    </section>
  );
}

interface GameRowProps {
  player: PlayerId;
  game: PlayedGame;
  mode: ModeInfo;
}

function GameRow({ player, game, mode }: GameRowProps): JSX.Element {
  const words = profileWords.value;
  const { levels, difficulties } = t.value.settings;
  const { styles, rankings } = recordWords.value;
  const { solo, time_ms } = game;
  const solved = game.result === "won" ? game.bbbv : null;
  const traits = [
    solo?.difficulty ? difficulties[solo.difficulty] : solo && game.no_guess && styles.no_guess,
    solved && solo?.no_flag && words.noFlags,
    formatDate(game.ended_at_ms, { dateStyle: "medium", timeStyle: "short" }),
  ];
  return (
    <tr>
      <th scope="row">
        {modeName(mode, game.players)} · {game.level ? levels[game.level] : words.custom}{" "}
        <small>{traits.filter(Boolean).join(" · ")}</small>
      </th>
      <td>
        {game.place ? t.value.room.place(game.place, game.players) : words.results[game.result]}
        {game.rating_change !== null && (
          <small>{words.ratingChange(signed(game.rating_change))}</small>
        )}
        {solo?.loss && solo.loss !== "unknown" && <small>{words.causes[solo.loss]}</small>}
        {solved && solo && (
          <small>
            {rankings.efficiency} {rankedFigure("efficiency", solved / solo.clicks)}
          </small>
        )}
      </td>
      <td>
        <ReplayTime game={game.game} ms={game.time_ms} player={game.place ? player : undefined} />
        {solved && time_ms > 0 && (
          <small>
            {rankedFigure("bbbv_per_s", (solved * 1000) / time_ms)} {rankings.bbbv_per_s}
          </small>
        )}
      </td>
    </tr>
  );
}
