import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatDate } from "../../base/format";
import type { GameId, ImportedGame, ImportedGamePage } from "../../generated/protocol";
import { MoreButton, ReplayTime, Table } from "../../records/Table";
import { recordWords } from "../../records/words";
import { DeleteImport } from "../../replay/imported/DeleteImport";
import { FetchStatus } from "../../ui/FetchStatus";
import { usePages } from "../../ui/useFetch";
import { boardName } from "./describe";
import { ReplayPicker } from "./ReplayPicker";
import { latestImport, wantsList } from "./upload";
import { importWords } from "./words";

import "./imports.css";

/** The part of one's own profile that lists the replays that one has imported. */
export function ImportedGames({ isRegistered }: { isRegistered: boolean }): JSX.Element {
  const words = importWords.value;
  return (
    <section class="stack imported-games">
      <div class="row spread wrap">
        <h2>{words.title}</h2>
        <ReplayPicker />
      </div>
      {isRegistered && <List />}
      <p class="hint">{words.about}</p>
    </section>
  );
}

function List(): JSX.Element {
  const pages = usePages<ImportedGamePage>("players/me/replays?limit=10", latestImport.value);
  const [deleted, setDeleted] = useState<GameId[]>([]);
  const isDue = wantsList.value && pages.value !== undefined;
  useEffect(() => {
    if (!isDue) return;
    wantsList.value = false;
    document.querySelector(".imported-games")?.scrollIntoView();
  }, [isDue]);
  const all = pages.value?.flatMap((page) => page.replays) ?? [];
  // Reading the list again would fold it back to its first page.
  const games = all.filter(({ game }) => !deleted.includes(game));
  const words = importWords.value;
  return (
    <>
      {games.length > 0 && (
        <Table headings={[words.game, recordWords.value.time, words.actions]}>
          {games.map((game) => (
            <Row
              key={game.game}
              game={game}
              onDeleted={() => setDeleted((old) => [...old, game.game])}
            />
          ))}
        </Table>
      )}
      {pages.failure && <FetchStatus fetched={pages} />}
      <MoreButton pages={pages} />
    </>
  );
}

function Row({ game, onDeleted }: { game: ImportedGame; onDeleted(): void }): JSX.Element {
  const { player, format } = game.source;
  const when = formatDate(game.imported_at_ms, { dateStyle: "medium" });
  return (
    <tr>
      <th scope="row">
        {boardName(game)}
        {player && " · "}
        <bdi>{player}</bdi> <small>{`3BV ${game.bbbv} · ${format.toUpperCase()} · ${when}`}</small>
      </th>
      <td>
        <ReplayTime game={game.game} ms={game.time_ms} />
        <small>{importWords.value.results[game.result]}</small>
      </td>
      <td>
        <DeleteImport id={game.game} ms={game.time_ms} isCompact onDeleted={onDeleted} />
      </td>
    </tr>
  );
}
