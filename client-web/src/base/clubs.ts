import { signal } from "@preact/signals";
import { readStored } from "./storage";

export const IN_CLUB_STORED_AS = "in-club";

/** Whether the player was in a club when last seen. Only then does the header link to their clubs. */
export const isInClub = signal(readStored(IN_CLUB_STORED_AS) === true);
