/** Long enough for a screen reader to have queued the text. */
const LINGER_MS = 7000;

let regions: Record<"polite" | "assertive", HTMLElement> | undefined;

function addRegion(urgency: string): HTMLElement {
  const region = document.createElement("div");
  region.className = "visually-hidden";
  region.setAttribute("aria-live", urgency);
  return document.body.appendChild(region);
}

/** Adds the live regions. Screen readers miss text that arrives together with its region. */
export function prepareAnnouncements(): NonNullable<typeof regions> {
  regions ??= { polite: addRegion("polite"), assertive: addRegion("assertive") };
  return regions;
}

/** A new element each time, so that the same text twice is said twice. */
function lineOf(text: string): HTMLElement {
  const line = document.createElement("p");
  line.textContent = text;
  setTimeout(() => line.remove(), LINGER_MS);
  return line;
}

/** Has screen readers say `text` once they are free. */
export function announce(text: string): void {
  prepareAnnouncements().polite.append(lineOf(text));
}

/** Has screen readers say `text` at once, interrupting the last such text. For replies to a key. */
export function announceNow(text: string): void {
  prepareAnnouncements().assertive.replaceChildren(lineOf(text));
}
