// The address in invites. A page on localhost can't use its own, and a server in a container
// doesn't know a better one, so then the host is asked.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { load, save } from "../app/storage";
import type { ServerInfo } from "../generated/protocol";
import { t } from "../i18n";
import { request } from "../net/api";
import { isLocal, parseRoot } from "./address";

const STORED_AS = "share-address";
const given = signal(load<string>(STORED_AS));

export interface Sharing {
  /** The site's addresses that a friend could open, best first; none until they are known. */
  roots: string[];
  source: "site" | "network" | "host";
}

export function useSharing(): Sharing {
  const own = document.baseURI;
  const [info, setInfo] = useState<Partial<ServerInfo>>();
  useEffect(() => {
    request<ServerInfo>("server").then(setInfo, () => setInfo({}));
  }, []);
  if (info?.public_url) return { roots: [info.public_url], source: "site" };
  if (!isLocal(own)) return { roots: [own], source: "site" };
  if (!info) return { roots: [], source: "site" };
  if (info.share_urls?.length) return { roots: info.share_urls, source: "network" };
  return { roots: [given.value ?? own], source: "host" };
}

/** Asks for the address until it has one, and after that offers to change it. */
export function ShareAddress(): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const [isWrong, setWrong] = useState(false);
  const words = t.value.room;
  const isAsking = !given.value || draft !== undefined;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!isAsking) {
      setDraft(given.value);
      return;
    }
    const root = parseRoot(draft ?? "", document.baseURI);
    setWrong(!root);
    if (!root) return;
    save(STORED_AS, root);
    given.value = root;
    setDraft(undefined);
  };
  // The button is one element throughout, so that it keeps the focus.
  return (
    <form class="stack" onSubmit={submit}>
      {!given.value && <p class="hint">{words.localOnly}</p>}
      {isAsking && (
        <label class="field">
          {words.shareAddress}
          <input
            inputMode="url"
            placeholder="192.168.1.20"
            value={draft ?? ""}
            aria-invalid={isWrong}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
        </label>
      )}
      {isWrong && (
        <p class="error" role="alert">
          {words.badAddress}
        </p>
      )}
      <button key="submit" type="submit" class="button">
        {isAsking ? words.useAddress : words.changeAddress}
      </button>
    </form>
  );
}
