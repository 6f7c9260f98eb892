import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { JOIN_PATH } from "../../base/codes";
import { serverInfo } from "../../base/upgrade";
import type { ServerSettings } from "../../generated/protocol";
import { Loading } from "../Loading";
import { Notice } from "../Notice";
import { Page } from "../Page";
import { useFetch } from "../useFetch";
import { RecoverDialog } from "../visit/recovery";
import { visitWords } from "../visit/words";
import { SignInButton } from "./SignInButton";
import { accessWords } from "./words";

import "./access.css";

export function StrangerPage(): JSX.Element {
  const settings = useFetch<ServerSettings>("server/settings").value;
  const server = serverInfo.value;
  const words = accessWords.value;
  return (
    <Page title={words.isPrivate} class="gate">
      {!server ? (
        <Loading />
      ) : server.access === "oidc" ? (
        <Notice
          title={words.isPrivate}
          text={words.signInToGetIn(server.sign_in ?? "")}
          mood="calm"
        >
          <SignInButton />
          <PlayedBefore label={words.playedWithoutSignIn} />
        </Notice>
      ) : (
        <Notice title={words.isPrivate} text={words.howToGetIn} mood="calm">
          {server.sign_in && <SignInButton label={words.signInAgain} />}
          <PlayedBefore />
          {settings?.room_links_invite && (
            <a class="button" href={JOIN_PATH}>
              {words.haveRoomCode}
            </a>
          )}
        </Notice>
      )}
    </Page>
  );
}

/** For a player on a new device, who needs their recovery code and not an invite. */
export function PlayedBefore({ label }: { label?: string }): JSX.Element {
  const [isRecovering, setRecovering] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setRecovering(true)}>
        {label ?? visitWords.value.playedBefore}
      </button>
      {isRecovering && <RecoverDialog onClose={() => setRecovering(false)} />}
    </>
  );
}
