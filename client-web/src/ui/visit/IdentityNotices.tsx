import type { JSX } from "preact";
import { identity, setIdentity } from "../../base/identity";
import { isStorageBlocked } from "../../base/storage";
import { visitWords } from "./words";

import "./visit.css";

/** Says that this browser has lost its player, or may. */
export function IdentityNotices(): JSX.Element {
  const words = visitWords.value;
  const dismiss = (): void => setIdentity({ ...identity.value, followsLoss: false });
  return (
    <>
      {identity.value.followsLoss && (
        <div class="card row wrap identity-notice" role="alert">
          <p>{words.lost}</p>
          <button type="button" class="button small" onClick={dismiss}>
            {words.dismiss}
          </button>
        </div>
      )}
      {isStorageBlocked.value && (
        <p class="card identity-notice" role="alert">
          {words.storageBlocked}
        </p>
      )}
    </>
  );
}
