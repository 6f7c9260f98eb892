import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { asFailure } from "../../base/format";
import type { Failure } from "../../base/http";
import { isStranger } from "../../base/identity";
import { serverInfo } from "../../base/upgrade";
import { t } from "../../base/words";
import type { FinishedSignIn, LeftBehind, NewPlayer } from "../../generated/protocol";
import { SignInButton } from "../../ui/access/SignInButton";
import { explainSignIn, returnAddress, signedInAs, takeTrip } from "../../ui/access/signIn";
import { accessWords } from "../../ui/access/words";
import { Loading } from "../../ui/Loading";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { showFailure } from "../../ui/Toast";
import { CodeDialog } from "../../ui/visit/recovery";
import { visitWords } from "../../ui/visit/words";
import { become, decline, finish, takeAnswer } from "./finish";

/** Where the provider sends people back. With no answer, as `sign-in?to=daily`, it offers to begin. */
export function SignInPage(): JSX.Element {
  const [answer] = useState(takeAnswer);
  const to = new URLSearchParams(location.search).get("to") ?? "";
  return (
    <Page title={accessWords.value.signIn} class="gate">
      {answer ? <Return answer={answer} /> : <Start to={to} />}
    </Page>
  );
}

function Start({ to }: { to: string }): JSX.Element {
  const words = accessWords.value;
  const server = serverInfo.value;
  if (!server) return <Loading />;
  if (server.sign_in && !signedInAs.value) {
    return (
      <Notice title={words.signIn} text={words.signInHint(server.sign_in)} mood="calm">
        <SignInButton to={to} />
      </Notice>
    );
  }
  return (
    <Notice
      title={signedInAs.value ? words.signedInAs(signedInAs.value) : words.noProvider}
      mood="calm"
    >
      <a class="button primary" href={returnAddress(to)}>
        {words.goOn}
      </a>
    </Notice>
  );
}

function Return({ answer }: { answer: URLSearchParams }): JSX.Element {
  const [trip] = useState(() => takeTrip(answer.get("state")));
  const [finished, setFinished] = useState<FinishedSignIn>();
  const [failure, setFailure] = useState<Failure>();
  const to = trip?.to ?? "";
  useEffect(() => {
    finish(answer, trip)
      .then((reply) => (reply.left_behind ? setFinished(reply) : become(reply.player, to)))
      .catch((error) => setFailure(asFailure(error)));
  }, []);
  // Back, just after signing in, makes the provider answer a second time.
  if (!trip && signedInAs.value) return <Start to="" />;
  return (
    <div role="status">
      {failure ? (
        <Failed failure={failure} to={to} />
      ) : finished?.left_behind ? (
        <TwoPlayers guest={finished.left_behind} player={finished.player} to={to} />
      ) : (
        <Notice title={accessWords.value.signingIn} mood="calm" />
      )}
    </div>
  );
}

function Failed({ failure, to }: { failure: Failure; to: string }): JSX.Element {
  const words = accessWords.value;
  const wantsAnother = ["sign_in_refused", "invite_required"].includes(failure.code);
  return (
    <Notice title={words.notSignedIn} text={explainSignIn(failure)}>
      {failure.code !== "banned" && (
        <SignInButton to={to} label={wantsAnother ? words.anotherAccount : t.value.common.retry} />
      )}
      {!isStranger.value && (
        <a class="button" href="./">
          {t.value.common.home}
        </a>
      )}
      {failure.code.startsWith("sign_in_") && (
        <p class="hint cause">
          {words.forTheHost} <span lang="en">{failure.message}</span>
        </p>
      )}
    </Notice>
  );
}

interface TwoPlayersProps {
  guest: LeftBehind;
  player: NewPlayer;
  to: string;
}

/** Until the choice is made, this browser is still the guest. */
function TwoPlayers({ guest, player, to }: TwoPlayersProps): JSX.Element {
  const [isSaving, setSaving] = useState(false);
  const words = accessWords.value;
  return (
    <>
      <Notice
        title={words.twoPlayers}
        text={words.twoPlayersWhy(guest.name, guest.games, player.name)}
        mood="tense"
      >
        <button type="button" class="button" onClick={() => setSaving(true)}>
          {visitWords.value.getCode}
        </button>
        <button type="button" class="button" onClick={() => decline(player, to).catch(showFailure)}>
          {words.stay(guest.name)}
        </button>
        <button type="button" class="button primary" onClick={() => become(player, to)}>
          {words.switchTo(player.name)}
        </button>
      </Notice>
      {isSaving && <CodeDialog onClose={() => setSaving(false)} />}
    </>
  );
}
