import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { announcement } from "../base/announcement";
import { identity, isStranger, refreshIdentity } from "../base/identity";
import { onDemand } from "../base/onDemand";
import { isEmbedded, path } from "../base/router";
import { givenFiles, isDragging } from "../pages/imports/files";
import { NotFound } from "../pages/NotFound";
import { Stranger } from "../ui/access";
import { NavigationLinks } from "../ui/Header";
import { useDelay, useLoad, usePoll } from "../ui/hooks";
import { LoadFailed } from "../ui/LoadFailed";
import { Loading } from "../ui/Loading";
import { Page } from "../ui/Page";
import { Toast } from "../ui/Toast";
import { MODES } from "./modes";
import { OPEN_TO_STRANGERS, ROUTES, routeOf } from "./routes";

/** A page that takes longer than this to load shows "Loading…" in place of the previous page. */
const LOADING_NOTICE_AFTER_MS = 1_000;

const IDENTITY_CHECK_MS = 60_000;

const LINKS = ROUTES.flatMap(({ link }) => link ?? []);

const givenFilesDialog = onDemand(() => import("../pages/imports/GivenFiles"));
const serverNotice = onDemand(() => import("../ui/announcement/ServerNotice"));

export function App(): JSX.Element {
  usePoll(IDENTITY_CHECK_MS, refreshIdentity, useComputed(() => identity.value.token).value);
  // Its styles also fit the server's name into the header.
  useLoad(announcement.value?.notice || announcement.value?.server_name ? serverNotice : undefined);
  useLoad(isDragging.value || givenFiles.value ? givenFilesDialog : undefined);
  const links = LINKS.filter((link) => !isStranger.value && link.isShown?.() !== false);
  return (
    <NavigationLinks.Provider value={links}>
      {serverNotice.value && <serverNotice.value.ServerNotice />}
      <CurrentPage />
      {givenFilesDialog.value && <givenFilesDialog.value.GivenFiles modes={MODES} />}
      <Toast />
    </NavigationLinks.Provider>
  );
}

/** The page at `path`, or undefined while its code is loading. */
function pageAt(path: string): JSX.Element | undefined {
  if (isStranger.value && !OPEN_TO_STRANGERS.test(path)) return <Stranger />;
  const route = routeOf(path);
  if (!route || (isEmbedded() && !path.startsWith("embed/"))) return <NotFound />;
  if (route.page.failed) return <LoadFailed />;
  const [, ...groups] = route.pattern.exec(path) ?? [];
  return route.page.value?.(...groups);
}

/**
 * The previous page stays until the next one's code has arrived, so that nothing flashes between.
 */
function CurrentPage(): JSX.Element | undefined {
  useLoad(routeOf(path.value)?.page);
  const isSlow = useDelay(LOADING_NOTICE_AFTER_MS, path.value);
  const page = useComputed(() => pageAt(path.value)).value;
  const shown = useRef<JSX.Element>(undefined);
  shown.current = page ?? (isSlow ? <LoadingPage /> : shown.current);

  const focusedPath = useRef(path.value);
  useEffect(() => {
    if (!page || focusedPath.current === path.value) return;
    focusedPath.current = path.value;
    // The link that was followed is gone, so a keyboard or screen reader needs a new place.
    document.querySelector("main")?.focus({ preventScroll: true });
  }, [page]);
  return shown.current;
}

function LoadingPage(): JSX.Element {
  return (
    <Page>
      <Loading />
    </Page>
  );
}
