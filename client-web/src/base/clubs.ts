import { signal } from "@preact/signals";
import { readStored, writeStored } from "./storage";

const STORED_AS = "in-club";

/** Whether the player was in a club when last seen. Only then does the header link to their clubs. */
export const isInClub = signal(readStored(STORED_AS) === true);

export function noteIsInClub(value: boolean): void {
  if (isInClub.peek() === value) return;
  isInClub.value = value;
  writeStored(STORED_AS, value);
}
