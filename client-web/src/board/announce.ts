/** Long enough for a screen reader to have queued the text. */
const LINGER_MS = 7000;

let region: HTMLElement | undefined;

/** Adds the live region. Screen readers miss text that arrives together with its region. */
export function prepareAnnouncements(): HTMLElement {
  if (!region) {
    region = document.createElement("div");
    region.className = "board-speech";
    region.setAttribute("aria-live", "polite");
    document.body.append(region);
  }
  return region;
}

/** Has screen readers say `text` once they are free. The same text twice is said twice. */
export function announce(text: string): void {
  const line = document.createElement("p");
  line.textContent = text;
  prepareAnnouncements().append(line);
  setTimeout(() => line.remove(), LINGER_MS);
}
