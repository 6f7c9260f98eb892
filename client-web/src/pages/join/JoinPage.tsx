import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { findRoom } from "../../base/codes";
import { ApiError, isRefusal } from "../../base/http";
import { navigate, replaceQuery, roomPath } from "../../base/router";
import { serverInfo } from "../../base/upgrade";
import { ActionForm } from "../../ui/forms";
import { Page } from "../../ui/Page";
import { joinWords } from "./words";

import "../../ui/visit/visit.css";

/** Goes to the room of a code, or of a link that was pasted in its place. */
async function enter(typed: string): Promise<void> {
  const words = joinWords.value;
  const linked = /\/r\/(\w+)/i.exec(typed)?.[1];
  // A Chinese keyboard may give wide letters.
  const code = typed.normalize("NFKC").replace(/[\s\p{P}]/gu, "");
  if (!linked && !/^\w{6}$/.test(code)) throw new ApiError("", words.malformed);
  try {
    navigate(roomPath(linked ?? (await findRoom(code)).room));
  } catch (error) {
    if (isRefusal(error, "not_found")) throw new ApiError("", words.unknown);
    if (isRefusal(error, "bad_token")) {
      throw new ApiError(
        serverInfo.value?.access === "oidc" ? "sign_in_required" : "invite_required",
        "",
      );
    }
    throw isRefusal(error, "rate_limited") ? new ApiError("", words.limited) : error;
  }
}

/** `join?code=KXRT5B`, where the home page's box leads, tries that code at once. */
export function JoinPage(): JSX.Element {
  const [typed, setTyped] = useState(new URLSearchParams(location.search).get("code") ?? "");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // After the app has moved the focus to the new page.
    queueMicrotask(() => field.current?.focus());
    if (!typed) return;
    // Or else Back would lead straight into the room again.
    replaceQuery(new URLSearchParams());
    field.current?.form?.requestSubmit();
  }, []);
  const words = joinWords.value;
  return (
    <Page title={words.title} class="entrance">
      <div class="hero">
        <h1>{words.title}</h1>
      </div>
      <ActionForm label={words.join} action={() => enter(typed)}>
        <input
          ref={field}
          class="code-field"
          aria-label={words.code}
          aria-describedby="code-hint"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterKeyHint="go"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <p id="code-hint" class="hint">
          {words.hint}
        </p>
      </ActionForm>
    </Page>
  );
}
