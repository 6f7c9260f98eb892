import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { beginSignIn, explainSignIn, offeredProvider } from "./signIn";
import { accessWords } from "./words";

import "./access.css";

interface SignInButtonProps {
  /** Where to come back to. Default: this page. */
  to?: string;
  /** Default: "Sign in". */
  label?: string;
}

export function SignInButton({ to, label }: SignInButtonProps): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState("");
  const begin = (): void => {
    if (isBusy) return;
    setBusy(true);
    setFailure("");
    beginSignIn(to ?? location.href)
      .catch((error) => setFailure(explainSignIn(error)))
      .finally(() => setBusy(false));
  };
  return (
    <>
      <button type="button" class="button primary" aria-busy={isBusy} onClick={begin}>
        {label ?? accessWords.value.signIn}
      </button>
      {failure && (
        <p class="error sign-in-failure" role="alert">
          {failure}
        </p>
      )}
    </>
  );
}

/** Shows nothing on a server with no provider, or to a player who has signed in. */
export function SignInOffer(): JSX.Element | null {
  const provider = offeredProvider.value;
  if (!provider) return null;
  return (
    <div class="card row wrap sign-in-offer">
      <p>{accessWords.value.signInHint(provider)}</p>
      <SignInButton />
    </div>
  );
}
