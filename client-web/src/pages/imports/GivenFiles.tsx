// What happens to files that are dropped on the page or picked.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { preciseTime } from "../../base/format";
import { navigate, path } from "../../base/router";
import type { Modes } from "../../modes/definition";
import { Dialog } from "../../ui/Dialog";
import { ImportDialog } from "../home/import/ImportDialog";
import { boardName } from "./describe";
import { givenFiles, isDragging } from "./files";
import { isNoReplay, type Outcome, upload, wantsList, whyRefused } from "./upload";
import { importWords } from "./words";

import "./imports.css";

function close(): void {
  givenFiles.value = undefined;
}

function goToList(): void {
  close();
  wantsList.value = true;
}

// Back, or a link in the dialog, leads to another page, which it shouldn't cover.
let shownPath = path.peek();
path.subscribe((now) => {
  if (now !== shownPath) close();
  shownPath = now;
});

export function GivenFiles({ modes }: { modes: Modes }): JSX.Element {
  const files = givenFiles.value;
  return (
    <>
      {isDragging.value && <p class="drop-cover">{importWords.value.dropHere}</p>}
      {files && <Uploads key={files} files={files} modes={modes} />}
    </>
  );
}

function Uploads({ files, modes }: { files: File[]; modes: Modes }): JSX.Element {
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  useEffect(() => {
    // They go on after the dialog has closed, since the player asked for them all.
    (async () => {
      for (const file of files) {
        const outcome = await upload(file);
        setOutcomes((earlier) => [...earlier, outcome]);
        // In a room, a stray drop mustn't take the player out of their game.
        const mayLeave = givenFiles.peek() === files && !path.peek().startsWith("r/");
        if (files.length === 1 && "game" in outcome && mayLeave) navigate(`g/${outcome.game.game}`);
      }
    })();
  }, []);

  if (files.length === 1 && isNoReplay(outcomes[0])) {
    return <ImportDialog modes={modes} file={files[0]} onClose={close} />;
  }
  const words = importWords.value;
  const imported = outcomes.filter((outcome) => "game" in outcome).length;
  return (
    <Dialog title={words.import} onClose={close}>
      <p role="status">
        {outcomes.length < files.length
          ? words.progress(outcomes.length + 1, files.length)
          : words.done(imported, files.length)}
      </p>
      <ul class="uploads">
        {outcomes.map((outcome, index) => (
          <UploadRow key={index} name={files[index]?.name ?? ""} outcome={outcome} />
        ))}
      </ul>
      {imported > 0 && (
        <a href="profile" onClick={goToList}>
          {words.seeAll}
        </a>
      )}
    </Dialog>
  );
}

function UploadRow({ name, outcome }: { name: string; outcome: Outcome }): JSX.Element {
  if ("error" in outcome) {
    return (
      <li>
        <bdi>{name}</bdi>
        <small class="error">{whyRefused(outcome.error)}</small>
      </li>
    );
  }
  const { game } = outcome;
  const result = importWords.value.results[game.result];
  return (
    <li>
      <a href={`g/${game.game}`}>
        <bdi>{name}</bdi>
      </a>
      <small>{[boardName(game), result, preciseTime(game.time_ms)].join(" · ")}</small>
    </li>
  );
}
