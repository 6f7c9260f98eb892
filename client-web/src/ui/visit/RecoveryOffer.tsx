import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { identity, requestAsPlayer } from "../../base/identity";
import { readStored, writeStored } from "../../base/storage";
import type { PlayerId, RecoveryStatus } from "../../generated/protocol";
import { signedInAs } from "../access/signIn";
import { CodeDialog } from "./recovery";
import { visitWords } from "./words";

import "./visit.css";

/** Holds the id of the player who has a code, or has declined one. */
const SETTLED = "recovery-offer";

/** Remembered between games, so that later results have the offer from the start and don't shift. */
const offeredTo = signal<PlayerId | null>(null);

/** Shows nothing unless the player has a ranked result, no account, and no code made or declined. */
export function RecoveryOffer(): JSX.Element | null {
  const [step, setStep] = useState<"offer" | "dialog" | "made">("offer");
  const { id } = identity.value;
  const settle = (): void => {
    writeStored(SETTLED, id);
    offeredTo.value = null;
  };
  useEffect(() => {
    if (!id || readStored(SETTLED) === id) return;
    requestAsPlayer<RecoveryStatus>("players/me/recovery-code").then(
      ({ has_code, has_ranked_result }) => {
        if (has_code) settle();
        else if (has_ranked_result) offeredTo.value = id;
      },
      // The next result will ask again.
      () => {},
    );
  }, []);
  if (offeredTo.value !== id || signedInAs.value) return null;
  const words = visitWords.value;
  return (
    <div class="row wrap recovery-offer">
      <p class="hint" role="status">
        {words.offer}
      </p>
      <button type="button" class="button small" onClick={() => setStep("dialog")}>
        {words.getCode}
      </button>
      <button type="button" class="button quiet small" onClick={settle}>
        {words.decline}
      </button>
      {step !== "offer" && (
        <CodeDialog
          onMade={() => setStep("made")}
          onClose={step === "made" ? settle : () => setStep("offer")}
        />
      )}
    </div>
  );
}
