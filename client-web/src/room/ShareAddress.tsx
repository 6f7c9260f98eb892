// The site's address in invite links. Friends can't open localhost, and a server in a container
// doesn't know the computer's network address, so in that case the page asks the host for it.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../base/http";
import { roomPath } from "../base/router";
import { readStored, writeStored } from "../base/storage";
import { t } from "../base/words";
import type { RoomId, ServerInfo } from "../generated/protocol";
import { isLocal, parseRoot } from "./address";

const STORED_AS = "share-address";
const given = signal(readStored<string>(STORED_AS));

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

export function linkTo(root: string | undefined, id: RoomId): string {
  return root ? root + roomPath(id) : "";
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
    writeStored(STORED_AS, root);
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
