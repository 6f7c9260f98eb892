import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { asFailure, explain } from "../base/format";

const SHOWN_MS = 5_000;

const text = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows for a moment why something failed, where there is no form to say it in. */
export function showFailure(error: unknown): void {
  showNotice(explain(asFailure(error)));
}

/** Shows for a moment, and announces, something that the player should know. */
export function showNotice(notice: string): void {
  text.value = notice;
  clearTimeout(timer);
  timer = setTimeout(() => {
    text.value = "";
  }, SHOWN_MS);
}

export function Toast(): JSX.Element {
  return <div role="alert">{text.value && <p class="toast">{text.value}</p>}</div>;
}
