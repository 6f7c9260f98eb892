import { signal } from "@preact/signals";
import type { SharedWords } from "../base/words";
import type { Position } from "./cells";

/** Whether the page's board is shown with its rows running down the screen. */
export const turned = signal(false);

/** A cell's row and column, counted from 1 as they lie on the screen. */
export function placeOf(words: SharedWords["board"], { r, c }: Position): string {
  return turned.value ? words.place(c + 1, r + 1) : words.place(r + 1, c + 1);
}
