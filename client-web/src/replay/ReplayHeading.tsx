import type { JSX } from "preact";
import { formatDate, preciseTime } from "../base/format";
import type { GameRecord } from "../generated/protocol";
import { gameTitle, modeName } from "../settings/describe";
import type { ModeInfo } from "../settings/mode";
import { Icon } from "../ui/Icon";
import { PlayerLink } from "../ui/PlayerLink";
import { ReportButton, reportableNames, reportableResult } from "../ui/report/Report";
import { reportWords } from "../ui/report/words";

interface HeadingProps {
  record: GameRecord;
  mode: ModeInfo;
  /** How the game ended for the players who are named. */
  outcome?: string;
  /** Their own time, where that isn't the game's length. */
  ms?: number;
  /** Anything else that the mode wants known, shown after the time. */
  note?: string;
}

export function replayTitle(mode: ModeInfo, { settings, players }: GameRecord): string {
  return gameTitle(mode, settings, modeName(mode, players.length));
}

export function ReplayHeading(props: HeadingProps): JSX.Element {
  const { record, mode, outcome, ms = record.ms, note } = props;
  const { ended_at_ms, players, seat } = record;
  const people = players.filter((one) => !one.bot && (seat === null || one.seat === seat));
  const when = formatDate(ended_at_ms, { dateStyle: "medium", timeStyle: "short" });
  const facts = [outcome, preciseTime(ms), note, when];
  const named = people.map(({ player, name }) => ({ id: player, name }));
  const reportable = [...reportableResult(record.id, named, ms), ...reportableNames(named)];
  return (
    <div class="replay-heading">
      <h1>{replayTitle(mode, record)}</h1>
      <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      <div class="row wrap">
        {people.length > 0 && <Icon name={people.length > 1 ? "people" : "person"} />}
        {people.map(({ player, name }) => (
          <PlayerLink key={player} id={player} name={name} />
        ))}
        <ReportButton label={reportWords.value.report} options={reportable} />
      </div>
    </div>
  );
}
