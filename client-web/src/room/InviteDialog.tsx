import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { roomPath } from "../app/router";
import type { RoomId } from "../generated/protocol";
import { t } from "../i18n";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { QrCode } from "../ui/QrCode";
import { isLocal } from "./address";
import { ShareAddress, useSharing } from "./ShareAddress";
import type { VisitProps } from "./visit";

const linkTo = (root: string | undefined, id: RoomId): string => (root ? root + roomPath(id) : "");

export function InviteField({ id }: { id: RoomId }): JSX.Element {
  const { roots, source } = useSharing();
  return (
    <>
      <CopyField label={t.value.room.playLink} text={linkTo(roots[0], id)} />
      {source === "host" && roots.some(isLocal) && <ShareAddress />}
    </>
  );
}

export function InviteDialog({ visit, onClose }: VisitProps & { onClose(): void }): JSX.Element {
  const { roots, source } = useSharing();
  const [chosen, setChosen] = useState<string>();
  const root = chosen ?? roots[0];
  const words = t.value.room;
  const watchLink = linkTo(root, visit.state.room?.watch_id ?? "");
  return (
    <Dialog title={words.inviteTitle} onClose={onClose}>
      {source === "host" && <ShareAddress />}
      {!roots.some(isLocal) && <QrCode text={linkTo(root, visit.id)} label={words.qr} />}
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
        {!visit.watchOnly && (
          <>
            <h3>{words.playLink}</h3>
            <CopyField label={words.playLink} text={linkTo(root, visit.id)} />
          </>
        )}
        <h3>{words.watchLink}</h3>
        <CopyField label={words.watchLink} text={watchLink} />
        {source === "network" && <p class="hint">{words.sameNetwork}</p>}
      </div>
    </Dialog>
  );
}
