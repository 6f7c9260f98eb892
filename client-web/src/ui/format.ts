import { t } from "../i18n";
import { ApiError, type Failure } from "../net/api";

/** A time to the millisecond, as "12.345 s". */
export function preciseTime(ms: number): string {
  return t.value.common.seconds((ms / 1000).toFixed(3));
}

/** Rounded down, so that only a finished board says 100%. */
export function percent(part: number, whole: number): string {
  return `${whole > 0 ? Math.floor((100 * part) / whole) : 0}%`;
}

/** A failure in the player's language, or in the server's words if its code is new to us. */
export function explain(failure: Failure): string {
  const texts: Record<string, string | ((failure: Failure) => string)> = t.value.errors;
  const text = texts[failure.code] ?? failure.message;
  return typeof text === "string" ? text : text(failure);
}

/** Whatever a promise was rejected with. */
export function asFailure(error: unknown): Failure {
  return error instanceof ApiError ? error : { code: "", message: String(error) };
}
