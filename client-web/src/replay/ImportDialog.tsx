import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ImportedBoard } from "../generated/protocol";
import { t } from "../i18n";
import { ApiError, request } from "../net/api";
import { Dialog } from "../ui/Dialog";
import { BoardForm } from "./BoardForm";
import { replayWords } from "./words";

/** The server's limit. It may hang up on a larger file before its refusal can be read. */
const MOST_BYTES = 256 * 1024;

/** Takes a board from a file or from pasted text, whichever was given last. */
export function ImportDialog({ onClose }: { onClose(): void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const words = replayWords.value;
  const read = async (): Promise<ImportedBoard> => {
    const body = picker.current?.files?.[0] ?? new Blob([text]);
    if (body.size > MOST_BYTES) throw new ApiError("too_large", "");
    return request<ImportedBoard>("layouts", { body });
  };
  return (
    <Dialog title={t.value.home.importBoard} onClose={onClose}>
      <BoardForm board={read}>
        <label class="field">
          {words.file}
          <input ref={picker} type="file" onChange={() => setText("")} />
        </label>
        <label class="field">
          {words.paste}
          <textarea
            class="grid-text"
            rows={4}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            placeholder={"..*.\n....\n*..."}
            value={text}
            onInput={(event) => {
              setText(event.currentTarget.value);
              if (picker.current) picker.current.value = "";
            }}
          />
          <small>{words.pasteHint}</small>
        </label>
      </BoardForm>
    </Dialog>
  );
}
