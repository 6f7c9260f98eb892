import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../base/router";
import { t } from "../../base/words";
import { homeWords } from "./words";

/** Hands a room's code to the join page, which tries it and says what is wrong with it. */
export function CodeBox(): JSX.Element {
  const [code, setCode] = useState("");
  const words = homeWords.value;
  const submit = (event: Event): void => {
    event.preventDefault();
    navigate(`join?${new URLSearchParams({ code })}`);
  };
  return (
    <form class="row code-box" onSubmit={submit}>
      <input
        aria-label={words.roomCode}
        placeholder={words.roomCode}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={code}
        onInput={(event) => setCode(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {t.value.common.join}
      </button>
    </form>
  );
}
