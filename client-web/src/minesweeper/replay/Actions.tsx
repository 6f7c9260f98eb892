// What can be done with a finished game: play its board again, share its link, or download it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { siteUrl } from "../../base/http";
import { isEmbedded } from "../../base/router";
import type { ExportFormat, GameRecord } from "../../generated/protocol";
import { download } from "../../replay/api";
import type { ReplayProps } from "../../replay/mode";
import { replayWords } from "../../replay/words";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { EmbedButton } from "../../ui/embed/EmbedButton";
import { showFailure } from "../../ui/Toast";
import { ChallengeButton, canBeChallenge } from "../challenge/ChallengeButton";
import { BoardForm } from "../layout/BoardForm";
import { boardOf } from "../layout/knownBoard";
import { reviewWords } from "./words";

const FORMATS: ExportFormat[] = ["mbf", "evf", "rawvf"];

export function TryAgain({ record, modes }: ReplayProps): JSX.Element | null {
  const [asking, setAsking] = useState(false);
  const board = boardOf(record);
  if (!board || isEmbedded()) return null;
  const { again } = reviewWords.value;
  return (
    <>
      <button type="button" class="button primary" onClick={() => setAsking(true)}>
        {again}
      </button>
      {asking && (
        <Dialog title={again} onClose={() => setAsking(false)}>
          <BoardForm modes={modes} board={async () => board} />
        </Dialog>
      )}
    </>
  );
}

export function ChallengeActions({ record }: { record: GameRecord }): JSX.Element | null {
  if (!canBeChallenge(record) || isEmbedded()) return null;
  return (
    <div class="challenge-actions">
      <ChallengeButton game={record.id} />
      {record.challenge && (
        <a class="button" href={`versus/${record.id}`}>
          {reviewWords.value.versus}
        </a>
      )}
    </div>
  );
}

export function Actions({ record }: { record: GameRecord }): JSX.Element {
  const words = reviewWords.value;
  const { id, seat, no_export } = record;
  const link = siteUrl(seat !== null ? `g/${id}?seat=${seat}` : `g/${id}`).href;
  return (
    <section class="stack">
      <h2>{words.download}</h2>
      <div class="row wrap">
        {FORMATS.map((format) => (
          <button
            key={format}
            type="button"
            class="button small"
            disabled={format === "mbf" ? !boardOf(record) : no_export !== null}
            onClick={() => download(record, format).catch(showFailure)}
          >
            {words.formats[format]}
          </button>
        ))}
      </div>
      {no_export && <p class="hint">{words.noExport[no_export]}</p>}
      <div>
        <h3>{replayWords.value.link}</h3>
        <CopyField label={replayWords.value.link} text={link} />
        <EmbedButton />
      </div>
    </section>
  );
}
