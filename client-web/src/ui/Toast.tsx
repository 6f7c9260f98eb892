import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { asFailure, explain } from "./format";

const SHOWN_MS = 5_000;

const text = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows for a moment why something failed, where there is no form to say it in. */
export function showFailure(error: unknown): void {
  text.value = explain(asFailure(error));
  clearTimeout(timer);
  timer = setTimeout(() => {
    text.value = "";
  }, SHOWN_MS);
}

export function Toast(): JSX.Element {
  return <div role="alert">{text.value && <p class="toast">{text.value}</p>}</div>;
}
