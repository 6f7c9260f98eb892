// What a player can do about their own identity.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { identity, newcomer, requestAsPlayer, setIdentity } from "../../base/identity";
import { saveFile } from "../../base/saveFile";
import type { PlayerData } from "../../generated/protocol";
import { mayUseCode, signedInAs } from "../../ui/access/signIn";
import { accessWords } from "../../ui/access/words";
import { Confirm } from "../../ui/Dialog";
import { NameDialog } from "../../ui/NameDialog";
import { showFailure } from "../../ui/Toast";
import { CodeDialog, RecoverDialog } from "../../ui/visit/recovery";
import { visitWords } from "../../ui/visit/words";
import { profileWords } from "./words";

async function download(): Promise<void> {
  const data = await requestAsPlayer<PlayerData>("players/me/data");
  const file = new Blob([JSON.stringify(data, null, 2)], { type: "application/json" });
  saveFile(file, "minefield.json");
}

async function deletePlayer(): Promise<void> {
  await requestAsPlayer("players/me", { method: "DELETE" });
  setIdentity(newcomer());
}

export function Account(): JSX.Element {
  const [dialog, setDialog] = useState<"name" | "code" | "recover" | "delete" | null>(null);
  const close = (): void => setDialog(null);
  const words = profileWords.value;
  const button = (label: string, onClick: () => void, kind = ""): JSX.Element => (
    <button type="button" class={`button ${kind}`} onClick={onClick}>
      {label}
    </button>
  );
  const exists = identity.value.token !== undefined;
  return (
    <section class="stack account">
      <h2>{words.account}</h2>
      <p class="muted">
        {signedInAs.value ? accessWords.value.signedInAs(signedInAs.value) : words.accountHint}
      </p>
      <div class="row wrap">
        {button(words.rename, () => setDialog("name"))}
        {mayUseCode.value && button(visitWords.value.getCode, () => setDialog("code"))}
        {button(visitWords.value.useCode, () => setDialog("recover"))}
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
