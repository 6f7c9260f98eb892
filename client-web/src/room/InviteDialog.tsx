import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { roomPath } from "../app/router";
import type { RoomId, ServerInfo } from "../generated/protocol";
import { t } from "../i18n";
import { request } from "../net/api";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { QrCode } from "../ui/QrCode";
import type { VisitProps } from "./visit";

const ONLY_THIS_COMPUTER = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

const isLocal = (root: string): boolean => ONLY_THIS_COMPUTER.test(new URL(root).hostname);

/** The site's addresses that a friend could open, best first; none until they are known. */
function useShareRoots(): string[] {
  const own = [document.baseURI];
  const [roots, setRoots] = useState(isLocal(document.baseURI) ? [] : own);
  useEffect(() => {
    if (roots.length > 0) return;
    request<ServerInfo>("server").then(
      ({ share_urls }) => setRoots(share_urls.length > 0 ? share_urls : own),
      () => setRoots(own),
    );
  }, []);
  return roots;
}

const linkTo = (root: string | undefined, id: RoomId): string => (root ? root + roomPath(id) : "");

export function InviteField({ id }: { id: RoomId }): JSX.Element {
  return <CopyField label={t.value.room.playLink} text={linkTo(useShareRoots()[0], id)} />;
}

export function InviteDialog({ visit, onClose }: VisitProps & { onClose(): void }): JSX.Element {
  const roots = useShareRoots();
  const [chosen, setChosen] = useState<string>();
  const root = chosen ?? roots[0];
  const words = t.value.room;
  const watchLink = linkTo(root, visit.state.room?.watch_id ?? "");
  return (
    <Dialog title={words.inviteTitle} onClose={onClose}>
      <QrCode text={linkTo(root, visit.id)} label={words.qr} />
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
        {root && isLocal(document.baseURI) && (
          <p class="hint">{isLocal(root) ? words.localOnly : words.sameNetwork}</p>
        )}
      </div>
    </Dialog>
  );
}
