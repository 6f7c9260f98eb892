import type { ComponentChildren, JSX } from "preact";
import { identity } from "../base/identity";
import { isEmbedded } from "../base/router";
import { isStorageBlocked } from "../base/storage";
import { checkForUpgrade } from "../base/upgrade";
import { Header } from "./Header";
import { useLoad, usePoll, useTitle } from "./hooks";
import { visitParts } from "./visit";

const UPGRADE_CHECK_MS = 60_000;

interface PageProps {
  /** For the browser's tab. The home page has none of its own. */
  title?: string;
  class?: string;
  children: ComponentChildren;
}

/** The frame of every page but a room: the header, and a centred column. */
export function Page({ title, class: kind = "", children }: PageProps): JSX.Element {
  useTitle(title);
  usePoll(UPGRADE_CHECK_MS, checkForUpgrade);
  useLoad(identity.value.followsLoss || isStorageBlocked.value ? visitParts : undefined);
  const Notices = visitParts.value?.IdentityNotices;
  return (
    <>
      {!isEmbedded() && <Header />}
      <main class={`page ${kind}`} tabIndex={-1}>
        {Notices && !isEmbedded() && <Notices />}
        {children}
      </main>
    </>
  );
}
