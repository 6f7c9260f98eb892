// Paths here are relative to the site's root, with no leading slash: "", "how-to-play", "r/abc".
import { signal } from "@preact/signals";
import { siteUrl } from "../net/api";

export const path = signal("");

export function navigate(to: string): void {
  const url = siteUrl(to);
  if (url.href !== location.href) history.pushState(null, "", url);
  readLocation();
  scrollTo(0, 0);
}

export function roomPath(id: string): string {
  return `r/${id}`;
}

/** Follows the address bar, and makes plain links such as `<a href="how-to-play">` stay in the page. */
export function startRouter(): void {
  // The server gives a relative base, which some browsers would resolve again after each move.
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

function readLocation(): void {
  path.value = location.pathname.slice(siteUrl("").pathname.length).replace(/\/$/, "");
}
