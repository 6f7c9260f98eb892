import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { asFailure } from "../../base/format";
import type { Failure } from "../../base/http";
import { identity, rename } from "../../base/identity";
import type { ClubInvite, ClubOffer } from "../../generated/protocol";
import { PlayedBefore } from "../../ui/access/StrangerPage";
import { FetchStatus } from "../../ui/FetchStatus";
import { ActionForm } from "../../ui/forms";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { NewcomerName } from "../../ui/visit/invited";
import { callClubs, checkInvite, keepInvite } from "./api";
import { clubWords } from "./words";

import "../../ui/visit/visit.css";

/** Opening an invite joins nothing, as a chat program's link preview may open it too. */
export function JoinForm({ onJoined, ...link }: ClubInvite & { onJoined(): void }): JSX.Element {
  const [offer, setOffer] = useState<{ value?: ClubOffer; failure?: Failure }>({});
  const [typed, setTyped] = useState("");
  const check = (): void => {
    checkInvite(link).then(
      (value) => setOffer({ value }),
      (error) => setOffer({ failure: asFailure(error) }),
    );
  };
  useEffect(check, []);
  const words = clubWords.value;
  const { name, token, isUnasked } = identity.value;
  const needsName = !token || isUnasked;

  const join = async (): Promise<void> => {
    if (needsName) await rename(typed.trim() || name);
    await callClubs(`/${link.id}/members`, { body: { invite: link.invite } });
    keepInvite(link);
    onJoined();
  };
  if (!offer.value) {
    return (
      <Page title={words.invited}>
        {offer.failure?.code === "bad_club_invite" ? (
          <Notice title={words.deadInvite} text={offer.failure.message} />
        ) : (
          <FetchStatus fetched={{ ...offer, refetch: check }} />
        )}
      </Page>
    );
  }
  return (
    <Page title={words.invited} class="entrance">
      <div class="hero">
        <p class="muted">{words.invited}</p>
        <h1>
          <bdi>{offer.value.name}</bdi>
        </h1>
        <p class="muted">{words.members(offer.value.members)}</p>
      </div>
      <ActionForm label={words.join} action={join}>
        {needsName ? (
          <NewcomerName value={typed} onChange={setTyped} />
        ) : (
          <p>{words.joinAs(name)}</p>
        )}
      </ActionForm>
      {!token && <PlayedBefore />}
    </Page>
  );
}
