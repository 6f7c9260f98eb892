// What can be done with a finished game: play its board, pass its link on, or take it away.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ExportFormat, GameRecord } from "../generated/protocol";
import { siteUrl } from "../net/api";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { showFailure } from "../ui/Toast";
import { download } from "./api";
import { BoardForm } from "./BoardForm";
import { boardOf } from "./layout";
import { replayWords } from "./words";

const FORMATS: ExportFormat[] = ["mbf", "evf", "rawvf"];

export function TryAgain({ record }: { record: GameRecord }): JSX.Element | null {
  const [asking, setAsking] = useState(false);
  const board = boardOf(record);
  if (!board) return null;
  const { again } = replayWords.value;
  return (
    <>
      <button type="button" class="button primary" onClick={() => setAsking(true)}>
        {again}
      </button>
      {asking && (
        <Dialog title={again} onClose={() => setAsking(false)}>
          <BoardForm board={async () => board} />
        </Dialog>
      )}
    </>
  );
}

export function Actions({ record }: { record: GameRecord }): JSX.Element {
  const words = replayWords.value;
  const { id, seat, standings, no_export } = record;
  const link = siteUrl(standings ? `g/${id}?seat=${seat}` : `g/${id}`).href;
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
        <h3>{words.link}</h3>
        <CopyField label={words.link} text={link} />
      </div>
    </section>
  );
}
