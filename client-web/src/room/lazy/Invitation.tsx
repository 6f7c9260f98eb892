import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/words";
import { isHost } from "../../session/state";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { QrCode } from "../../ui/QrCode";
import { CodePanel } from "../../ui/visit/CodePanel";
import { isLocal } from "../address";
import { linkTo, ShareAddress, useSharing } from "../ShareAddress";
import type { RoomProps } from "../store";

/** The dialog with every way into a room: its QR code, its short code and its two links. */
export function Invitation({ store, onClose }: RoomProps & { onClose(): void }): JSX.Element {
  const { roots, source } = useSharing();
  const [chosen, setChosen] = useState<string>();
  const root = chosen ?? roots[0];
  const words = t.value.room;
  // Only a host can make a code, and a code gives a seat.
  const takesCode = !store.watchOnly && store.state.room?.host !== null;
  const watchLink = linkTo(root, store.state.room?.watch_id ?? "");
  return (
    <Dialog title={words.inviteTitle} onClose={onClose}>
      {source === "host" && <ShareAddress />}
      <div class="row wrap ways-in">
        {!roots.some(isLocal) && <QrCode text={linkTo(root, store.id)} label={words.qr} />}
        {takesCode && <CodePanel id={store.id} isHost={isHost(store.state)} root={root} />}
      </div>
      {roots.length > 1 && (
        <label class="field">
          {words.network}
          <select value={root} onChange={(event) => setChosen(event.currentTarget.value)}>
            {roots.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </select>
        </label>
      )}
      <div>
        {!store.watchOnly && (
          <>
            <h3>{words.playLink}</h3>
            <CopyField label={words.playLink} text={linkTo(root, store.id)} />
          </>
        )}
        <h3>{words.watchLink}</h3>
        {store.state.room?.watch_locked ? (
          <p class="hint">{words.watchLocked}</p>
        ) : (
          <CopyField label={words.watchLink} text={watchLink} />
        )}
        {source === "network" && <p class="hint">{words.sameNetwork}</p>}
      </div>
    </Dialog>
  );
}
