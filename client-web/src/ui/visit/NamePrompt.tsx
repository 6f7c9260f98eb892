import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { identity, rename } from "../../base/identity";
import { t } from "../../base/words";
import { ActionForm } from "../forms";
import { RecoverDialog } from "./recovery";
import { visitWords } from "./words";

import "./visit.css";

/** Asks a newcomer for a name before they take a seat in the room that `title` names. */
export function NamePrompt({ title }: { title: string }): JSX.Element {
  const [name, setName] = useState("");
  const [isRecovering, setRecovering] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const words = visitWords.value;
  const invented = identity.value.name;
  return (
    <>
      <div class="hero">
        <p class="muted">
          <bdi>{title}</bdi>
        </p>
        <h1>{words.askName}</h1>
      </div>
      <ActionForm label={words.join} action={() => rename(name.trim() || invented)}>
        <input
          ref={field}
          aria-label={t.value.common.yourName}
          aria-describedby="name-hint"
          autocomplete="nickname"
          enterKeyHint="go"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <p id="name-hint" class="hint">
          {t.value.common.nameHint} {words.blankName(invented)}
        </p>
      </ActionForm>
      <button type="button" class="button quiet small" onClick={() => setRecovering(true)}>
        {words.playedBefore}
      </button>
      {isRecovering && <RecoverDialog onClose={() => setRecovering(false)} />}
    </>
  );
}
