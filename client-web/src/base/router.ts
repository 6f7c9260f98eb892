// Paths here are relative to the site's root, with no leading slash: "", "how-to-play", "r/abc".
import { batch, signal } from "@preact/signals";
import type { JSX } from "preact";
import { siteUrl } from "./http";
import type { OnDemand } from "./onDemand";

/** A page and its address. */
export interface Route {
  /** Matches the whole path. Its groups are passed to the page. */
  pattern: RegExp;
  page: OnDemand<(...groups: string[]) => JSX.Element>;
  /** The page's entry in the header's navigation, if it has one. */
  link?: NavigationLink;
}

export interface NavigationLink {
  path: string;
  label(): string;
  /** Shown on a phone, over the label. */
  icon: JSX.Element;
  /** Default: always. */
  isShown?(): boolean;
}

export const path = signal("");
/** The address's query, with its question mark. */
export const query = signal("");

/**
 * Whether this page is made for another site's frame, or is in one. It then acts as no player, and
 * its address never changes, so no other page can be reached inside the frame.
 */
export const isEmbedded = (): boolean => top !== self || path.peek().startsWith("embed/");

export function navigate(to: string): void {
  const url = siteUrl(to);
  if (isEmbedded()) return void open(url, "_blank", "noopener");
  if (url.href !== location.href) history.pushState(null, "", url);
  readLocation();
  scrollTo(0, 0);
}

/** Changes the query of the present page, and adds no step to the history. */
export function replaceQuery(params: URLSearchParams): void {
  const url = new URL(location.href);
  url.search = String(params);
  history.replaceState(history.state, "", url);
  readLocation();
}

export function roomPath(id: string): string {
  return `r/${id}`;
}

/**
 * Follows the address bar, and makes plain links such as `<a href="how-to-play">` stay in the page.
 */
export function startRouter(): void {
  // The server gives a relative base, which some browsers would resolve again after each
  // navigation.
  document.querySelector("base")?.setAttribute("href", document.baseURI);
  readLocation();
  addEventListener("popstate", readLocation);
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a");
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || link.target || link.hasAttribute("download")) return;
    if (!link.href.startsWith(document.baseURI) || link.href.startsWith(siteUrl("api/").href))
      return;
    event.preventDefault();
    navigate(link.href);
  });
}

/**
 * No path has capitals, spaces or punctuation, but a link that was retyped or cut from a sentence
 * may. The address bar is put right too, as people copy it.
 */
function readLocation(): void {
  const given = location.pathname.slice(siteUrl("").pathname.length);
  const tidy = given
    .toLowerCase()
    .replace(/\/(%20)+/, "/")
    .replace(/[_/-]*([^\w/-].*)?$/, "");
  if (tidy !== given) {
    history.replaceState(history.state, "", siteUrl(`./${tidy}${location.search}${location.hash}`));
  }
  batch(() => {
    query.value = location.search;
    path.value = tidy;
  });
}
