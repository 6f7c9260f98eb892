import type { ComponentChildren, JSX } from "preact";
import type { ServerInfo } from "../generated/protocol";
import { request } from "../net/api";
import { usePoll, useTitle } from "../ui/hooks";
import { Header } from "./Header";
import { reloadIfOutdated } from "./upgrade";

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
  usePoll(UPGRADE_CHECK_MS, async () => {
    const server = await request<ServerInfo>("server").catch(() => undefined);
    if (server) reloadIfOutdated(server.build);
  });
  return (
    <>
      <Header />
      <main class={`page ${kind}`} tabIndex={-1}>
        {children}
      </main>
    </>
  );
}
