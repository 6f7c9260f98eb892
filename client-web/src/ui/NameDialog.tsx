import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { identity, inventName, rename } from "../base/identity";
import { t } from "../base/words";
import { SignInOffer } from "./access/SignInButton";
import { Dialog } from "./Dialog";
import { ActionForm } from "./forms";
import { IconButton } from "./Icon";

export function NameDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [name, setName] = useState(identity.value.name);
  const words = t.value.common;
  return (
    <Dialog title={words.yourName} onClose={onClose}>
      <ActionForm label={words.save} action={() => rename(name).then(onClose)}>
        <div class="row">
          <input
            class="grow"
            aria-label={words.yourName}
            value={name}
            autofocus
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <IconButton icon="renew" label={words.inventName} onClick={() => setName(inventName())} />
        </div>
        <p class="hint">{words.nameHint}</p>
      </ActionForm>
      <SignInOffer />
    </Dialog>
  );
}
