import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { asFailure, explain } from "../../../base/format";
import { ApiError, request } from "../../../base/http";
import { asViewer } from "../../../base/identity";
import { navigate } from "../../../base/router";
import { t } from "../../../base/words";
import type { ImportedBoard } from "../../../generated/protocol";
import { analysisPath, readPosition } from "../../../minesweeper/analysis/position";
import { BoardForm } from "../../../minesweeper/layout/BoardForm";
import { withFaultInWords } from "../../../minesweeper/layout/faults";
import { GridField } from "../../../minesweeper/layout/GridField";
import { cellsOf } from "../../../minesweeper/layout/knownBoard";
import { layoutWords } from "../../../minesweeper/layout/words";
import type { Modes } from "../../../modes/definition";
import { MiniBoard } from "../../../ui/board/MiniBoard";
import { Dialog } from "../../../ui/Dialog";
import { isNamedReplay, ReplayOffer } from "../../imports/ReplayOffer";
import { MOST_REPLAY_BYTES } from "../../imports/upload";
import { homeWords } from "../words";

import "./import.css";

/** The server's limit. It may hang up on a larger file before its refusal can be read. */
const MOST_BYTES = 256 * 1024;
/** A grid that is being typed is read in the pauses. */
const PAUSE_MS = 300;

async function read(body: Blob): Promise<ImportedBoard> {
  const most_bytes = isNamedReplay(body) ? MOST_REPLAY_BYTES : MOST_BYTES;
  if (body.size > most_bytes) {
    const fault = { kind: "too_large", most_bytes } as const;
    throw new ApiError("bad_board_file", "", undefined, fault);
  }
  return asViewer((token) => request<ImportedBoard>("layouts", { body, token }));
}

interface Reading {
  source: Blob;
  board?: ImportedBoard;
  error?: unknown;
}

interface ImportDialogProps {
  modes: Modes;
  /** One that was dropped on the page. */
  file?: File;
  onClose(): void;
}

/** Takes a board from a file or from pasted text, whichever was given last, and shows it. */
export function ImportDialog({ modes, file, onClose }: ImportDialogProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const preview = useRef<HTMLDivElement>(null);
  const [text, setText] = useState("");
  const [source, setSource] = useState<Blob | undefined>(file);
  const [reading, setReading] = useState<Reading>();
  const words = layoutWords.value;

  const show = (source: Blob, isWanted = (): boolean => true): Promise<unknown> =>
    read(source)
      .catch(withFaultInWords)
      .then(
        (board) => isWanted() && setReading({ source, board }),
        (error) => isWanted() && setReading({ source, error }),
      );
  useEffect(() => {
    if (!source) return setReading(undefined);
    let isWanted = true;
    const timer = setTimeout(
      () => show(source, () => isWanted),
      source instanceof File ? 0 : PAUSE_MS,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [source]);

  // A short screen would hide it. A fault in a grid that is still being typed doesn't move the page.
  const bringIntoView = (): void => preview.current?.scrollIntoView({ block: "nearest" });
  useEffect(() => {
    if (reading?.board || reading?.source instanceof File) bringIntoView();
  }, [reading]);

  const analyse = (source: Blob): unknown =>
    readPosition(source)
      .catch(withFaultInWords)
      .then(
        (position) => {
          onClose();
          navigate(analysisPath(position));
        },
        (error) => setReading({ source, error }),
      );
  // A board is played only once it has been on show, so an early press just shows it.
  const shownBoard = async (): Promise<ImportedBoard | undefined> => {
    if (source && reading?.source === source && reading.board) return reading.board;
    await show(source ?? new Blob());
    bringIntoView();
    return undefined;
  };
  const isPosition = reading?.error instanceof ApiError && reading.error.fault?.kind === "position";
  return (
    <Dialog title={homeWords.value.importBoard} onClose={onClose}>
      <ReplayOffer chosen={source} onLeave={onClose} />
      <BoardForm modes={modes} board={shownBoard}>
        <label class="field">
          {words.file}
          <input
            ref={picker}
            type="file"
            onChange={(event) => {
              setText("");
              setSource(event.currentTarget.files?.[0]);
            }}
          />
        </label>
        <GridField
          label={words.paste}
          hint={words.pasteHint}
          example={"..*.\n....\n*..."}
          value={text}
          onChange={(typed) => {
            setText(typed);
            setSource(typed ? new Blob([typed]) : undefined);
            if (picker.current) picker.current.value = "";
          }}
        />
        <div ref={preview} class="import-preview" role="status">
          {!reading ? (
            <p class="hint">{words.previewHint}</p>
          ) : reading.board ? (
            <Preview board={reading.board} />
          ) : (
            <p class="error">{explain(asFailure(reading.error))}</p>
          )}
          {isPosition && (
            <button type="button" class="button small" onClick={() => analyse(reading.source)}>
              {words.analyse}
            </button>
          )}
        </div>
      </BoardForm>
    </Dialog>
  );
}

function Preview({ board }: { board: ImportedBoard }): JSX.Element {
  const cells = useMemo(() => cellsOf(board), [board]);
  return (
    <>
      <MiniBoard cells={cells} label={layoutWords.value.preview} />
      <p>{t.value.settings.size(board.rows, board.cols, board.mines)}</p>
    </>
  );
}
