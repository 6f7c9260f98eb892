import type { JSX } from "preact";
import { onDemand } from "../base/onDemand";
import { t } from "../base/words";
import type { RoomId } from "../generated/protocol";
import { CopyField } from "../ui/CopyField";
import { isLocal } from "./address";
import { linkTo, ShareAddress, useSharing } from "./ShareAddress";
import type { RoomProps } from "./store";
import { useDialogCode } from "./useDialogCode";

const invitation = onDemand(() => import("./lazy/Invitation"));

export function InviteField({ id }: { id: RoomId }): JSX.Element {
  const { roots, source } = useSharing();
  return (
    <>
      <CopyField label={t.value.room.playLink} text={linkTo(roots[0], id)} />
      {source === "host" && roots.some(isLocal) && <ShareAddress />}
    </>
  );
}

export function InviteDialog(props: RoomProps & { onClose(): void }): JSX.Element | null {
  const Invitation = useDialogCode(invitation, props.onClose)?.Invitation;
  return Invitation ? <Invitation {...props} /> : null;
}
