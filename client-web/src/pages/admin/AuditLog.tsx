import type { JSX } from "preact";
import type { AuditEntry, AuditPage } from "../../generated/protocol";
import { PlayerLink } from "../../ui/PlayerLink";
import { usePages } from "../../ui/useFetch";
import { List, moment } from "./parts";
import { adminWords } from "./words";

export function AuditLog(): JSX.Element {
  const pages = usePages<AuditPage>("admin/audit?limit=50");
  const words = adminWords.value;
  const rows = pages.value?.flatMap((page) =>
    page.entries.map((it) => <Entry key={it.n} {...it} />),
  );
  return (
    <section class="stack">
      <List label={words.sections.audit} empty={words.noEntries} pages={pages} rows={rows} />
    </section>
  );
}

function Entry(entry: AuditEntry): JSX.Element {
  const { at_ms, by, action, player, reason } = entry;
  const words = adminWords.value;
  return (
    <li>
      <div>
        <b>{words.actions[action]}</b> {player && <PlayerLink {...player} />} <Detail {...entry} />
        {reason && <p dir="auto">{reason}</p>}
        <p class="hint">
          {by ? <PlayerLink {...by} /> : words.commandLine} · {moment(at_ms)}
        </p>
      </div>
    </li>
  );
}

function Detail({ action, detail }: AuditEntry): JSX.Element | null {
  const words = adminWords.value;
  if (!detail) return null;
  if (["remove_result", "clear_result"].includes(action))
    return <a href={`g/${detail}`}>{words.replay}</a>;
  if (["rename", "set_server_name", "set_notice", "set_blocked_words"].includes(action))
    return <bdi>→ {detail}</bdi>;
  const roles: Record<string, string> = words.roles;
  // An invite's or a report's id ties its entries together, and its start is enough for that.
  return (
    <span class="muted">{action === "set_role" ? `→ ${roles[detail]}` : detail.slice(0, 8)}</span>
  );
}
