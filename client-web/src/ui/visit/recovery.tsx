// Recovery codes: making one, and using one.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../../base/http";
import { identity, requestAsPlayer, setIdentity } from "../../base/identity";
import type { NewPlayer, RecoveryCode } from "../../generated/protocol";
import { SignInOffer } from "../access/SignInButton";
import { CopyField } from "../CopyField";
import { Dialog } from "../Dialog";
import { ActionForm } from "../forms";
import { visitWords } from "./words";

/** It asks first, because making a new code revokes the old one. */
export function CodeDialog({ onMade, onClose }: { onMade?(): void; onClose(): void }): JSX.Element {
  const [made, setMade] = useState<RecoveryCode>();
  const words = visitWords.value;
  const make = async (): Promise<void> => {
    setMade(await requestAsPlayer<RecoveryCode>("players/me/recovery-code", { method: "POST" }));
    onMade?.();
  };
  return (
    <Dialog title={words.getCode} onClose={onClose}>
      {made ? (
        <>
          <p role="alert">{words.codeHint}</p>
          <CopyField label={words.code} text={made.code} />
        </>
      ) : (
        <ActionForm label={words.makeCode} action={make}>
          <p>{words.getCodeHint}</p>
        </ActionForm>
      )}
    </Dialog>
  );
}

export function RecoverDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [code, setCode] = useState("");
  const words = visitWords.value;
  const { name, token } = identity.value;
  const recover = async (): Promise<void> => {
    setIdentity(await request<NewPlayer>("tokens", { body: { code } }));
    onClose();
  };
  return (
    <Dialog title={words.useCode} onClose={onClose}>
      <ActionForm label={words.recover} action={recover}>
        <input
          aria-label={words.code}
          placeholder="XXXXX-XXXXX-XXXXX-XXXXX"
          value={code}
          required
          autofocus
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        {token && <p class="hint">{words.useCodeHint(name)}</p>}
      </ActionForm>
      <SignInOffer />
    </Dialog>
  );
}
