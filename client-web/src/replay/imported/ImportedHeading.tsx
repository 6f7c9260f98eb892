import type { JSX } from "preact";
import { formatDate, preciseTime } from "../../base/format";
import { identity } from "../../base/identity";
import { navigate } from "../../base/router";
import type { GameRecord, ReplaySource } from "../../generated/protocol";
import { gameTitle } from "../../settings/describe";
import type { ModeInfo } from "../../settings/mode";
import { PlayerLink } from "../../ui/PlayerLink";
import { ReportButton, reportableNames } from "../../ui/report/Report";
import { reportWords } from "../../ui/report/words";
import { DeleteImport } from "./DeleteImport";
import { importedWords } from "./words";

interface ImportedHeadingProps {
  record: GameRecord;
  source: ReplaySource;
  mode: ModeInfo;
  outcome: string;
}

/** It keeps the name in the file, which nothing proves, apart from the player who brought it. */
export function ImportedHeading(props: ImportedHeadingProps): JSX.Element {
  const { record, source, mode, outcome } = props;
  const words = importedWords.value;
  const when = formatDate(record.ended_at_ms, { dateStyle: "medium" });
  const facts = [outcome, preciseTime(record.ms), words.when(source.format.toUpperCase(), when)];
  const owners = record.players.map(({ player, name }) => ({ id: player, name }));
  return (
    <div class="replay-heading">
      <h1>{gameTitle(mode, record.settings, words.title)}</h1>
      <p class="hint">{facts.join(" · ")}</p>
      <p class="hint replay-source">
        <bdi>{source.player}</bdi>
        {source.player && source.program && " · "}
        <bdi>{source.program}</bdi>
      </p>
      {owners.map((owner) =>
        owner.id === identity.value.id ? (
          <div key={owner.id} class="row wrap spread">
            <a href="learn/mistakes">{words.practise}</a>
            <DeleteImport id={record.id} ms={record.ms} onDeleted={() => navigate("profile")} />
          </div>
        ) : (
          <div key={owner.id} class="row wrap">
            <span>
              {words.importedBy} <PlayerLink {...owner} />
            </span>
            <ReportButton label={reportWords.value.report} options={reportableNames([owner])} />
          </div>
        ),
      )}
    </div>
  );
}
