import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { askForCode } from "../../base/codes";
import { t } from "../../base/words";
import { useSharing } from "../../room/ShareAddress";
import type { DialogProps } from "../../room/store";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Check } from "../../ui/forms";
import { showFailure } from "../../ui/Toast";
import { presenterWords } from "./words";

/** The host's way to the presenter screen, and to what it shows. */
export function PresenterDialog({ store, onClose }: DialogProps): JSX.Element | null {
  const { room } = store.state;
  const [root = document.baseURI] = useSharing().roots;
  const showsCode = room?.presenter.code;
  useEffect(() => {
    if (showsCode) askForCode(store.id).catch(showFailure);
  }, [showsCode]);
  if (!room) return null;
  const words = presenterWords.value;
  const path = `present/${room.watch_id}#${store.id}`;
  return (
    <Dialog title={t.value.room.bigScreen} onClose={onClose}>
      <p>{words.about}</p>
      <a class="button primary" href={path} target="_blank" rel="noopener">
        {words.open}
      </a>
      <div>
        <p class="hint">{words.keepPrivate}</p>
        <CopyField label={words.link} text={root + path} />
      </div>
      <Check
        label={words.showCode}
        hint={words.showCodeHint}
        value={room.presenter.code}
        onChange={(code) => store.send({ op: "presenter", code })}
      />
      <Check
        label={words.showChat}
        hint={words.showChatHint}
        value={room.presenter.chat}
        onChange={(chat) => store.send({ op: "presenter", chat })}
      />
    </Dialog>
  );
}
