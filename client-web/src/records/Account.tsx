// What a player can do about their own identity.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { identity, inventName, requestAsPlayer, setIdentity } from "../app/identity";
import { NameDialog } from "../app/NameDialog";
import type { NewPlayer, PlayerData, RecoveryCode } from "../generated/protocol";
import { records } from "../i18n/records";
import { request } from "../net/api";
import { CopyField } from "../ui/CopyField";
import { Confirm, Dialog } from "../ui/Dialog";
import { ActionForm } from "../ui/forms";
import { showFailure } from "../ui/Toast";

async function download(): Promise<void> {
  const data = await requestAsPlayer<PlayerData>("players/me/data");
  const link = document.createElement("a");
  const file = new Blob([JSON.stringify(data, null, 2)], { type: "application/json" });
  link.href = URL.createObjectURL(file);
  link.download = "minefield.json";
  link.click();
  URL.revokeObjectURL(link.href);
}

async function deletePlayer(): Promise<void> {
  await requestAsPlayer("players/me", { method: "DELETE" });
  setIdentity({ name: inventName() });
}

export function Account(): JSX.Element {
  const [dialog, setDialog] = useState<"name" | "code" | "recover" | "delete" | null>(null);
  const close = (): void => setDialog(null);
  const words = records.value.profile;
  const button = (label: string, onClick: () => void, kind = ""): JSX.Element => (
    <button type="button" class={`button ${kind}`} onClick={onClick}>
      {label}
    </button>
  );
  const exists = identity.value.token !== undefined;
  return (
    <section class="stack">
      <h2>{words.account}</h2>
      <p class="muted">{words.accountHint}</p>
      <div class="row wrap">
        {button(words.rename, () => setDialog("name"))}
        {button(words.getCode, () => setDialog("code"))}
        {button(words.useCode, () => setDialog("recover"))}
        {exists && button(words.download, () => download().catch(showFailure))}
        {exists && button(words.remove, () => setDialog("delete"), "danger")}
      </div>
      {dialog === "name" && <NameDialog onClose={close} />}
      {dialog === "code" && <CodeDialog onClose={close} />}
      {dialog === "recover" && <RecoverDialog onClose={close} />}
      {dialog === "delete" && (
        <Confirm
          {...words.confirmRemove}
          onConfirm={() => deletePlayer().catch(showFailure)}
          onClose={close}
        />
      )}
    </section>
  );
}

/** It asks first, because a new code ends the old one. */
function CodeDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [made, setMade] = useState<RecoveryCode>();
  const words = records.value.profile;
  const make = (): Promise<void> =>
    requestAsPlayer<RecoveryCode>("players/me/recovery-code", { method: "POST" }).then(setMade);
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

function RecoverDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [code, setCode] = useState("");
  const words = records.value.profile;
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
    </Dialog>
  );
}
