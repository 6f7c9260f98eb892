// The reply to a request that was tried: as text, or as a file to save.
import type { JSX } from "preact";
import { ApiError } from "../../base/http";
import { fileNameOf, saveFile } from "../../base/saveFile";
import { apiWords } from "./words";

const SHOWN_CHARACTERS = 20_000;

export interface Reply {
  status: number;
  body: Blob;
  /** Absent if the body isn't text. */
  text?: string;
  fileName?: string;
}

export async function fetchReply(url: URL, token?: string): Promise<Reply> {
  try {
    const response = await fetch(url, {
      headers: token ? { Authorization: `Bearer ${token}` } : {},
    });
    const body = await response.blob();
    return {
      status: response.status,
      body,
      text: await textOf(body),
      fileName: fileNameOf(response),
    };
  } catch (error) {
    throw new ApiError("offline", String(error));
  }
}

async function textOf(body: Blob): Promise<string | undefined> {
  if (body.type.includes("json")) return JSON.stringify(JSON.parse(await body.text()), null, 2);
  return body.type.startsWith("text/") || body.size === 0 ? body.text() : undefined;
}

export function ReplyView({
  reply: { status, body, text, fileName },
}: {
  reply: Reply;
}): JSX.Element {
  const words = apiWords.value;
  const isCut = text !== undefined && text.length > SHOWN_CHARACTERS;
  return (
    <div class="stack">
      <pre>{`${status}\n${text?.slice(0, SHOWN_CHARACTERS) ?? words.notText(body.size)}`}</pre>
      {isCut && <p class="hint">{words.cut}</p>}
      {(fileName || isCut || text === undefined) && (
        <button type="button" class="button" onClick={() => saveFile(body, fileName ?? "reply")}>
          {words.save}
        </button>
      )}
    </div>
  );
}
