import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { asFailure } from "../../base/format";
import { type Failure, isRefusal, request, siteUrl } from "../../base/http";
import { described, identity, ownRole, register, requestAsPlayer } from "../../base/identity";
import { navigate } from "../../base/router";
import { t } from "../../base/words";
import type { InviteOffer, PlayerWithRole } from "../../generated/protocol";
import { SignInButton } from "../../ui/access/SignInButton";
import { PlayedBefore } from "../../ui/access/StrangerPage";
import { isSignInRequired, mayUseCode, signedInAs } from "../../ui/access/signIn";
import { accessWords } from "../../ui/access/words";
import { FetchStatus } from "../../ui/FetchStatus";
import { ActionForm } from "../../ui/forms";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { NewcomerName, useInviteInAddress } from "../../ui/visit/invited";
import { CodeDialog } from "../../ui/visit/recovery";
import { visitWords } from "../../ui/visit/words";

import "../../ui/visit/visit.css";

/** `invite#CODE`. Opening it spends nothing, as a chat program's link preview may open it too. */
export function InvitePage(): JSX.Element {
  const [code] = useInviteInAddress();
  return (
    <Page title={accessWords.value.invited} class="entrance gate">
      <Invitation key={code} code={code} />
    </Page>
  );
}

function Invitation({ code }: { code: string }): JSX.Element {
  const [offer, setOffer] = useState<{ value?: InviteOffer; failure?: Failure }>({});
  const check = (): void => {
    request<InviteOffer>("invites/check", { body: { invite: code } }).then(
      (value) => setOffer({ value }),
      (error) => setOffer({ failure: asFailure(error) }),
    );
  };
  useEffect(check, []);
  const words = accessWords.value;
  const isPlayer = identity.value.token !== undefined;

  if (ownRole.value === "admin") return <NowAdmin />;
  if (offer.failure?.code === "invite_required") {
    return (
      <Notice title={words.dead} text={isPlayer ? words.alreadyIn : words.deadWhy}>
        {isPlayer ? (
          <a class="button primary" href="./">
            {t.value.common.home}
          </a>
        ) : (
          <PlayedBefore />
        )}
      </Notice>
    );
  }
  if (!offer.value) return <FetchStatus fetched={{ ...offer, refetch: check }} />;

  const isForAdmin = offer.value.role === "admin";
  const title = isForAdmin ? words.invitedAsAdmin : words.invited;
  if (!isPlayer && isSignInRequired.value) {
    return (
      <Notice title={title} text={words.signInToAccept} mood="calm">
        <SignInButton />
      </Notice>
    );
  }
  const accept = async (name: string): Promise<void> => {
    try {
      if (isPlayer) {
        const body = { invite: code };
        described.value = await requestAsPlayer<PlayerWithRole>("players/me/invite", { body });
      } else {
        await register(name, code);
      }
    } catch (error) {
      if (!isRefusal(error, "invite_required")) throw error;
      return setOffer({ failure: asFailure(error) });
    }
    // An admin's page changes once their role is known.
    if (isForAdmin) return;
    // So that Back doesn't lead to an invite that has been used.
    history.replaceState(null, "", siteUrl(""));
    navigate("");
  };
  return (
    <>
      <div class="hero">
        <h1>{title}</h1>
      </div>
      <AcceptForm isPlayer={isPlayer} accept={accept} />
      {!isPlayer && <PlayedBefore />}
    </>
  );
}

interface AcceptFormProps {
  isPlayer: boolean;
  accept(name: string): Promise<void>;
}

function AcceptForm({ isPlayer, accept }: AcceptFormProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const { name } = identity.value;
  return (
    <ActionForm label={accessWords.value.accept} action={() => accept(typed.trim() || name)}>
      {isPlayer ? (
        <p>{accessWords.value.keepsPlayer(name)}</p>
      ) : (
        <NewcomerName value={typed} onChange={setTyped} />
      )}
    </ActionForm>
  );
}

function NowAdmin(): JSX.Element {
  const [isSaving, setSaving] = useState(false);
  const words = accessWords.value;
  return (
    <div role="status">
      <Notice
        title={words.nowAdmin}
        text={signedInAs.value ? undefined : words.keepAdmin}
        mood="calm"
      >
        <a class="button primary" href="admin">
          {words.openAdmin}
        </a>
        {mayUseCode.value && (
          <button type="button" class="button" onClick={() => setSaving(true)}>
            {visitWords.value.getCode}
          </button>
        )}
      </Notice>
      {isSaving && <CodeDialog onClose={() => setSaving(false)} />}
    </div>
  );
}
