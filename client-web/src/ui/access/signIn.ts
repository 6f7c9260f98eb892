// The trip to the sign-in provider, and what this browser keeps until it is back.
import { computed } from "@preact/signals";
import { asFailure, explain } from "../../base/format";
import { ApiError, request, siteUrl } from "../../base/http";
import { described, identity } from "../../base/identity";
import { readStored, writeStored } from "../../base/storage";
import { serverInfo } from "../../base/upgrade";
import type { BegunSignIn } from "../../generated/protocol";
import { accessWords } from "./words";

export interface Trip {
  state: string;
  secret: string;
  /** Where to go afterwards. It may be a room's link or an invite, so it never leaves the browser. */
  to: string;
}

/** In local storage, since a provider's email may continue the trip in a new tab. */
const TRIPS = "sign-ins";
/** Several tabs may be on their way at once. */
const TRIPS_KEPT = 5;
const ASK_AFRESH = "sign-in-afresh";

const ownDescription = computed(() =>
  described.value?.id === identity.value.id ? described.value : undefined,
);

/** The address or user name of the player's account, if they have signed in. */
export const signedInAs = computed(() => ownDescription.value?.signed_in_as);

/** The provider's host name, once it is known that there is one and the player hasn't used it. */
export const offeredProvider = computed(() => {
  const isKnown = !identity.value.token || ownDescription.value;
  return (isKnown && !signedInAs.value && serverInfo.value?.sign_in) || undefined;
});

export const isSignInRequired = computed(() => serverInfo.value?.access === "oidc");

/** Where sign-in is required, it takes the place of a recovery code. */
export const mayUseCode = computed(() => !(isSignInRequired.value && signedInAs.value));

/** The address if it is one of this site's pages, and otherwise the home page. */
export function returnAddress(to: string): string {
  const home = siteUrl("").href;
  try {
    const { href } = siteUrl(to);
    return href.startsWith(home) && !/^(api\/|sign-in)/i.test(href.slice(home.length))
      ? href
      : home;
  } catch {
    return home;
  }
}

/** After a sign-out or a refusal, the provider mustn't silently give the same account again. */
export function askAfreshNextTime(afresh: boolean): void {
  writeStored(ASK_AFRESH, afresh);
}

const trips = (): Trip[] => readStored<Trip[]>(TRIPS) ?? [];

export async function beginSignIn(to: string): Promise<void> {
  const words = accessWords.value;
  const site = siteUrl("").href;
  const { url, redirect_uri, state, secret } = await request<BegunSignIn>("sign-in", {
    body: { site, afresh: readStored(ASK_AFRESH) === true },
  });
  // At the server's other address, the page would find neither the secret nor this player.
  const returnsTo = new URL(".", redirect_uri).href;
  if (returnsTo !== site) throw new ApiError("", words.signInElsewhere(returnsTo));
  writeStored(TRIPS, [{ state, secret, to: returnAddress(to) }, ...trips()].slice(0, TRIPS_KEPT));
  if (trips()[0]?.state !== state) throw new ApiError("", words.needsStorage);
  location.assign(url);
}

/** Gives the trip that has this state, once. */
export function takeTrip(state: string | null): Trip | undefined {
  const all = trips();
  writeStored(
    TRIPS,
    all.filter((trip) => trip.state !== state),
  );
  return all.find((trip) => trip.state === state);
}

export function explainSignIn(error: unknown): string {
  const failure = asFailure(error);
  const texts: Record<string, string> = accessWords.value.signInErrors;
  return texts[failure.code] ?? explain(failure);
}
