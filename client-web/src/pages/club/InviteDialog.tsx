import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isRefusal } from "../../base/http";
import { t } from "../../base/words";
import type { ClubId, ClubInvite } from "../../generated/protocol";
import { isLocal } from "../../room/address";
import { ShareAddress, useSharing } from "../../room/ShareAddress";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { QrCode } from "../../ui/QrCode";
import { showFailure } from "../../ui/Toast";
import { callClubs, checkInvite, keepInvite, keptInvite } from "./api";
import { clubWords } from "./words";

interface InviteDialogProps {
  id: ClubId;
  mayRenew: boolean;
  onClose(): void;
}

export function InviteDialog({ id, mayRenew, onClose }: InviteDialogProps): JSX.Element {
  const { roots, source } = useSharing();
  const [invite, setInvite] = useState(() => keptInvite(id));
  useEffect(() => {
    if (!invite) return;
    // Someone else may have renewed it since this browser was given it.
    checkInvite({ id, invite }).catch((error) => {
      const isStale = isRefusal(error, "bad_club_invite");
      setInvite((shown) => (isStale && shown === invite ? undefined : shown));
    });
  }, []);
  const renew = async (): Promise<void> => {
    const renewed = await callClubs<ClubInvite>(`/${id}/invite`, { method: "POST" });
    keepInvite(renewed);
    setInvite(renewed.invite);
  };
  const words = clubWords.value;
  const link = roots[0] && invite ? `${roots[0]}c/${id}#${invite}` : "";
  return (
    <Dialog title={words.inviteLink} onClose={onClose}>
      {invite ? (
        <>
          {source === "host" && <ShareAddress />}
          {link && !isLocal(link) && <QrCode text={link} label={words.inviteQr} />}
          <div>
            <p>{words.inviteHint}</p>
            <CopyField label={words.inviteLink} text={link} />
            {source === "network" && <p class="hint">{t.value.room.sameNetwork}</p>}
          </div>
        </>
      ) : (
        <p>
          {words.noInvite} {!mayRenew && words.askForInvite}
        </p>
      )}
      {mayRenew && (
        <div class="row wrap">
          <button type="button" class="button" onClick={() => renew().catch(showFailure)}>
            {words.renew}
          </button>
          <p class="hint">{words.renewHint}</p>
        </div>
      )}
    </Dialog>
  );
}
