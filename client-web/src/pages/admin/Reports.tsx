import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Account, Quote, Report, ReportPage, ReportState } from "../../generated/protocol";
import { Tabs } from "../../records/tabs";
import { PlayerLink } from "../../ui/PlayerLink";
import { usePages } from "../../ui/useFetch";
import { PlayerActions, PlayerMarks } from "./PlayerActions";
import { ActButton, List, moment, Outcome, type SectionProps, useChanged } from "./parts";
import { Result } from "./Results";
import { CloseRoom } from "./Rooms";
import { adminWords } from "./words";

export function Reports(props: SectionProps): JSX.Element {
  const [state, setState] = useState<ReportState>("open");
  const [round, setRound] = useState(0);
  const words = adminWords.value;
  return (
    <section class="stack">
      <div class="row spread wrap">
        <Tabs<ReportState>
          label={words.show}
          titles={words.reports.states}
          value={state}
          onChange={setState}
        />
        <button type="button" class="button" onClick={() => setRound(round + 1)}>
          {words.refresh}
        </button>
      </div>
      <Queue key={state + round} state={state} {...props} />
    </section>
  );
}

function Queue({ state, ...props }: SectionProps & { state: ReportState }): JSX.Element {
  const pages = usePages<ReportPage>(`admin/reports?limit=10&state=${state}`);
  // One player may be in several reports, which must all show what was done to them.
  const [latest, update] = useChanged<Account>();
  const words = adminWords.value;
  const row = (report: Report): JSX.Element => (
    <Case
      key={report.id}
      report={{ ...report, player: report.player && latest(report.player) }}
      onPlayerChange={update}
      {...props}
    />
  );
  return (
    <List
      label={words.sections.reports}
      empty={state === "open" ? words.reports.noneOpen : words.reports.none}
      pages={pages}
      rows={pages.value?.flatMap((page) => page.reports.map(row))}
    />
  );
}

interface CaseProps extends SectionProps {
  report: Report;
  onPlayerChange(player: Account): void;
}

/** A report that has been dealt with keeps its place until the queue is read again. */
function Case({ report, modes, onPlayerChange, recount }: CaseProps): JSX.Element {
  const { id, kind, player, room, quotes, result, reporters, reporter_count } = report;
  const [closedAs, setClosedAs] = useState<ReportState>();
  const [wasRemoved, setRemoved] = useState(false);
  const words = adminWords.value.reports;
  const about = words.about(words.kinds[kind], player?.name ?? "");
  const close = (verb: "uphold" | "dismiss", state: ReportState): JSX.Element => (
    <ActButton
      verb={words[verb]}
      about={about}
      hint={words[`${verb}Hint`]}
      path={`admin/reports/${id}/${verb}`}
      onDone={() => {
        setClosedAs(state);
        recount();
      }}
    />
  );
  const canRemove = kind === "message" && !quotes.some(({ is_removed }) => is_removed);
  return (
    <li class="admin-case">
      <div>
        <b>{words.kinds[kind]}</b>
        {player && [" · ", <PlayerLink key="link" {...player} />, " "]}
        {player && <PlayerMarks player={player} />}
        <p class="hint">{moment(report.created_at_ms)}</p>
      </div>
      {quotes.length > 0 && (
        <blockquote class="admin-evidence">
          {quotes.map((quote, nth) => (
            <Quoted key={nth} quote={quote} isMessage={kind === "message"} />
          ))}
        </blockquote>
      )}
      {result && (
        <section class="admin-result">
          <Result result={result} modes={modes} isOpen />
        </section>
      )}
      <div>
        {reporters.map(({ player, note }) => (
          <p key={player.id} class="hint">
            {words.reportedBy} <PlayerLink {...player} />
            {note && <bdi> · {note}</bdi>}
          </p>
        ))}
        {reporter_count > reporters.length && (
          <p class="hint">{words.andOthers(reporter_count - reporters.length)}</p>
        )}
      </div>
      <span class="admin-actions">
        {wasRemoved ? (
          <Outcome text={words.removed} />
        ) : (
          canRemove && (
            <ActButton
              verb={words.removeMessage}
              about={player?.name ?? ""}
              hint={words.removeMessageHint}
              path={`admin/reports/${id}/remove-message`}
              onDone={() => setRemoved(true)}
            />
          )
        )}
        {kind === "room" && room !== null && <CloseRoom room={room} name={quotes[0]?.text ?? ""} />}
        {player && <PlayerActions player={player} onDone={onPlayerChange} />}
      </span>
      <span class="admin-actions">
        {closedAs ? (
          <Outcome text={words.states[closedAs]} />
        ) : (
          report.state === "open" && (
            <>
              {close("dismiss", "dismissed")}
              {close("uphold", "upheld")}
            </>
          )
        )}
      </span>
    </li>
  );
}

function Quoted({ quote, isMessage }: { quote: Quote; isMessage: boolean }): JSX.Element {
  const words = adminWords.value.reports;
  const text = quote.text === null ? <i>{words.withheld}</i> : <bdi>{quote.text}</bdi>;
  return (
    <p class={quote.is_reported ? "" : "muted"}>
      {isMessage && [<bdi key="name">{quote.player.name}</bdi>, ": "]}
      {quote.is_reported ? <mark>{text}</mark> : text}
      {quote.is_removed && <small> · {words.removed}</small>}
    </p>
  );
}
