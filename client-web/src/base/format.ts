import { ApiError, type Failure } from "./http";
import { t } from "./words";
import { shownLanguage } from "./words/define";

/** A time to the millisecond, as "12.345 s". */
export function preciseTime(ms: number): string {
  return t.value.common.seconds((ms / 1000).toFixed(3));
}

/** Whole seconds, as "1:05". */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Rounded down, so that only a finished board says 100%. */
export function percent(part: number, whole: number): string {
  return `${whole > 0 ? Math.floor((100 * part) / whole) : 0}%`;
}

/** A change, as "+12", "−7" or "±0". */
export function signed(change: number): string {
  return `${change > 0 ? "+" : change < 0 ? "−" : "±"}${Math.abs(change)}`;
}

/** A failure in the player's language, or in the server's words if its code is new to us. */
export function explain(failure: Failure): string {
  const texts: Record<string, string | ((failure: Failure) => string)> = t.value.errors;
  const text = texts[failure.code] ?? failure.message;
  return typeof text === "string" ? text : text(failure);
}

/** Turns whatever a promise was rejected with into a `Failure`. */
export function asFailure(error: unknown): Failure {
  return error instanceof ApiError ? error : { code: "", message: String(error) };
}

/** Formats a timestamp in the device's time zone, or a date such as 2027-01-31 with no shift. */
export function formatDate(when: number | string, options: Intl.DateTimeFormatOptions): string {
  const timeZone = typeof when === "string" ? "UTC" : undefined;
  const locale = navigator.language.startsWith(shownLanguage.value)
    ? navigator.language
    : shownLanguage.value;
  return new Date(when).toLocaleString(locale, { ...options, timeZone });
}
