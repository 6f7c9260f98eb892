// What to make of the provider's answer.
import { ApiError, isRefusal, request, siteUrl } from "../../base/http";
import { asViewer, identity, refreshIdentity, restore, setIdentity } from "../../base/identity";
import { navigate } from "../../base/router";
import type { Devices, FinishedSignIn, NewPlayer } from "../../generated/protocol";
import { askAfreshNextTime, returnAddress, type Trip } from "../../ui/access/signIn";
import { accessWords } from "../../ui/access/words";
import { showNotice } from "../../ui/Toast";

/** Takes the answer out of the address, and so out of the history. Some providers use the query. */
export function takeAnswer(): URLSearchParams | undefined {
  const answer = [location.hash, location.search]
    .map((part) => new URLSearchParams(part.slice(1)))
    .find((params) => ["code", "state", "error"].some((name) => params.has(name)));
  if (answer) history.replaceState(null, "", siteUrl("sign-in"));
  return answer;
}

export async function finish(answer: URLSearchParams, trip?: Trip): Promise<FinishedSignIn> {
  if (!trip) throw new ApiError("", accessWords.value.notBegunHere);
  const code = answer.get("code");
  if (!code) throw new ApiError("", accessWords.value.declined(answer.get("error") ?? "?"));
  // A guest whom only the cookie still holds must be found first, or they would be replaced unasked.
  await restore();
  const { secret, state } = trip;
  const body = { secret, state, code, site: siteUrl("").href, name: identity.value.name };
  try {
    return await asViewer((token) => request<FinishedSignIn>("sign-in/finish", { body, token }));
  } catch (error) {
    if (isRefusal(error, "sign_in_refused") || isRefusal(error, "invite_required")) {
      askAfreshNextTime(true);
    }
    throw error;
  }
}

export async function become(player: NewPlayer, to: string): Promise<void> {
  askAfreshNextTime(false);
  setIdentity(player);
  await refreshIdentity();
  leave(to);
  showNotice(accessWords.value.welcome(player.name));
}

/** Gives back the token that the sign-in made, so that it isn't listed as a device. */
export async function decline({ token }: NewPlayer, to: string): Promise<void> {
  const { devices } = await request<Devices>("players/me/tokens", { token });
  await request(`players/me/tokens/${devices[0]?.id}`, { method: "DELETE", token });
  leave(to);
}

/** In place of this page, so that Back doesn't lead to it. */
function leave(to: string): void {
  const address = returnAddress(to);
  history.replaceState(null, "", address);
  navigate(address);
}
