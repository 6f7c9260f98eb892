import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatDate } from "../../base/format";
import { ownRole } from "../../base/identity";
import type { Account, AccountPage } from "../../generated/protocol";
import { Tabs } from "../../records/tabs";
import { PlayerLink } from "../../ui/PlayerLink";
import { usePages } from "../../ui/useFetch";
import { PlayerActions, PlayerMarks, RoleDialog } from "./PlayerActions";
import { DialogButton, List, RowButton, Search, type SectionProps, useChanged } from "./parts";
import { adminWords } from "./words";

type Filter = keyof typeof adminWords.value.filters;

export function Players({ showResults }: SectionProps): JSX.Element {
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState<Filter>("all");
  const words = adminWords.value;
  const query = new URLSearchParams({ search, ...(filter !== "all" && { [filter]: "true" }) });
  const path = `admin/players?${query}`;
  return (
    <section class="stack">
      <Search label={words.search} onSearch={setSearch} />
      <Tabs<Filter> label={words.show} titles={words.filters} value={filter} onChange={setFilter} />
      <Found key={path} path={path} showResults={showResults} />
    </section>
  );
}

function Found(props: { path: string } & Pick<SectionProps, "showResults">): JSX.Element {
  const pages = usePages<AccountPage>(props.path);
  const [latest, update] = useChanged<Account>();
  const words = adminWords.value;
  const row = (player: Account): JSX.Element => (
    <li key={player.id}>
      <div>
        <PlayerLink {...player} /> <PlayerMarks player={player} />
        <p class="hint">
          {words.roles[player.role]} ·{" "}
          {words.joined(formatDate(player.created_at_ms, { dateStyle: "medium" }))} ·{" "}
          {player.id.slice(0, 8)}
        </p>
      </div>
      <span class="admin-actions">
        <RowButton
          label={words.sections.results}
          about={player.name}
          onClick={() => props.showResults(player)}
        />
        {ownRole.value === "admin" && (
          <DialogButton label={words.role} about={player.name}>
            {(close) => <RoleDialog player={player} onDone={update} onClose={close} />}
          </DialogButton>
        )}
        <PlayerActions player={player} onDone={update} />
      </span>
    </li>
  );
  return (
    <List
      label={words.sections.players}
      empty={words.noPlayers}
      pages={pages}
      rows={pages.value?.flatMap((page) => page.players.map(latest).map(row))}
    />
  );
}
