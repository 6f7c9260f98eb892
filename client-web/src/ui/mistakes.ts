// A form's own checks. The browser's bubbles are in the browser's language, not the page's, and
// none is shown for a field that is out of sight.
import { t } from "../base/words";

/** Opens and focuses the first field with a wrong value, and says what it needs. */
export function showFirstMistake(form: HTMLFormElement): string | undefined {
  const field = form.querySelector<HTMLInputElement>(":is(input, textarea, select):invalid");
  if (!field) return undefined;
  const closed = (): HTMLDetailsElement | null => field.closest("details:not([open])");
  for (let details = closed(); details; details = closed()) details.open = true;
  field.focus();

  const words = t.value.common;
  const label = (field.labels?.[0]?.firstChild?.textContent ?? field.ariaLabel ?? "").trim();
  if (field.dataset.mistake) return field.dataset.mistake;
  const { type, min, max } = field;
  if (type === "number" && min && max) return words.needsNumber(label, min, max);
  return field.validity.valueMissing ? words.needsValue(label) : words.badValue(label);
}
