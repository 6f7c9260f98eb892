// What the invites to a server and to a club share.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { identity } from "../../base/identity";
import { t } from "../../base/words";
import { visitWords } from "./words";

/** The code, without whatever a sentence has left after the link. */
const codeInAddress = (): string => /^#(\w*)/.exec(location.hash)?.[1] ?? "";

/** The invite after the `#`, and a function that takes it out of the address, which people copy. */
export function useInviteInAddress(): [string, () => void] {
  const [invite, setInvite] = useState(codeInAddress);
  useEffect(() => {
    // An invite that is pasted into this tab doesn't load the page again.
    const follow = (): void => setInvite(codeInAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const drop = (): void => {
    if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
    setInvite("");
  };
  return [invite, drop];
}

/** A field for the player's name, and a hint that gives the one they get if they leave it blank. */
export function NewcomerName(props: { value: string; onChange(name: string): void }): JSX.Element {
  const words = t.value.common;
  return (
    <>
      <input
        aria-label={words.yourName}
        aria-describedby="name-hint"
        placeholder={words.yourName}
        autocomplete="nickname"
        enterKeyHint="go"
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
      <p id="name-hint" class="hint">
        {words.nameHint} {visitWords.value.blankName(identity.value.name)}
      </p>
    </>
  );
}
