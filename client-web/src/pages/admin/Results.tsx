import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { preciseTime } from "../../base/format";
import { t } from "../../base/words";
import type { ModeratedResult, ModeratedResultPage } from "../../generated/protocol";
import type { Modes } from "../../modes/definition";
import { ReplayTime } from "../../records/Table";
import { modeName } from "../../settings/describe";
import { PlayerLink } from "../../ui/PlayerLink";
import { usePages } from "../../ui/useFetch";
import { GameEvidence } from "./GameEvidence";
import { ActButton, List, moment, Search, type SectionProps } from "./parts";
import { adminWords } from "./words";

const ID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/;

/** The query for a pasted link to a profile or a replay. An id alone is taken as a game's. */
function queryFor(typed: string): string | undefined {
  const id = ID.exec(typed.toLowerCase())?.[0];
  return id && `${/\/p\//i.test(typed) ? "player" : "game"}=${id}`;
}

export function Results({ modes, resultsOf, showResults }: SectionProps): JSX.Element {
  const [search, setSearch] = useState("");
  const words = adminWords.value.results;
  const query = search ? queryFor(search) : resultsOf ? `player=${resultsOf.id}` : "";
  return (
    <section class="stack">
      <Search label={words.search} onSearch={setSearch} />
      {!search && (
        <div class="row spread wrap">
          <p class="muted">{resultsOf ? words.of(resultsOf.name) : words.suspects}</p>
          {resultsOf && (
            <button type="button" class="button small" onClick={() => showResults()}>
              {words.showSuspects}
            </button>
          )}
        </div>
      )}
      {query === undefined ? (
        <p class="empty">{words.notALink}</p>
      ) : (
        <Found key={query} query={query} modes={modes} />
      )}
    </section>
  );
}

function Found({ query, modes }: { query: string; modes: Modes }): JSX.Element {
  const pages = usePages<ModeratedResultPage>(`admin/results?${query}`);
  const words = adminWords.value;
  const row = (result: ModeratedResult): JSX.Element => (
    <li key={result.game}>
      <Result result={result} modes={modes} />
    </li>
  );
  return (
    <List
      label={words.sections.results}
      empty={words.results.none}
      pages={pages}
      rows={pages.value?.flatMap((page) => page.results.map(row))}
    />
  );
}

interface ResultProps {
  result: ModeratedResult;
  modes: Modes;
  /** Whether the evidence shows without being asked for. */
  isOpen?: boolean;
}

/** A result, its evidence, and what can be done about it. */
export function Result({ result, modes, isOpen = false }: ResultProps): JSX.Element {
  const { game, players, mode, level, time_ms, ended_at_ms } = result;
  const [state, setState] = useState(result.state);
  const [showsEvidence, setShowsEvidence] = useState(isOpen);
  const words = adminWords.value.results;
  const about = `${players.map(({ name }) => name).join(", ")}, ${preciseTime(time_ms)}`;
  const kind = [modeName(modes[mode], players.length), level && t.value.settings.levels[level]];
  const player = players[0]?.id;
  const action = (verb: "remove" | "clear", becomes: typeof state): JSX.Element => (
    <ActButton
      verb={words[verb]}
      about={about}
      hint={words[`${verb}Hint`]}
      path={`admin/results/${game}/${verb}`}
      onDone={() => setState(becomes)}
    />
  );
  return (
    <>
      <div>
        {players.flatMap((one, nth) => [nth > 0 && ", ", <PlayerLink key={one.id} {...one} />])} ·{" "}
        <ReplayTime game={game} ms={time_ms} player={player} /> ·{" "}
        <b class={state === "suspect" ? "error" : ""} role="status">
          {words.states[state]}
        </b>
        <p class="hint">{[...kind, moment(ended_at_ms)].filter(Boolean).join(" · ")}</p>
      </div>
      <span class="admin-actions">
        {!isOpen && (
          <button
            type="button"
            class="button small"
            aria-label={`${words.evidence}: ${about}`}
            aria-expanded={showsEvidence}
            onClick={() => setShowsEvidence(!showsEvidence)}
          >
            {words.evidence}
          </button>
        )}
        {state === "suspect" && action("clear", "ranked")}
        {state !== "unranked" && action("remove", "unranked")}
      </span>
      {showsEvidence && <GameEvidence game={game} player={player} />}
    </>
  );
}
