import { signal } from "@preact/signals";
import { asFailure, explain } from "../../base/format";
import { ApiError, isRefusal } from "../../base/http";
import { requestAsPlayer } from "../../base/identity";
import type { ImportedGame } from "../../generated/protocol";
import { layoutWords } from "../../minesweeper/layout/words";
import { importWords } from "./words";

/** The server's limit. It may hang up on a larger file before its refusal can be read. */
export const MOST_REPLAY_BYTES = 4 << 20;
/** A folder of files can come faster than the server takes them. */
const BUSY_WAIT_MS = 2_000;
const BUSY_TRIES = 4;

export type Outcome = { game: ImportedGame } | { error: unknown };

/** Changes with each import, so that a list of them knows to read again. */
export const latestImport = signal<ImportedGame>();

/** The player is on their way to that list, which is far down the profile. */
export const wantsList = signal(false);

export async function upload(file: File, triesLeft = BUSY_TRIES): Promise<Outcome> {
  if (file.size > MOST_REPLAY_BYTES) return { error: new ApiError("too_large", "") };
  try {
    latestImport.value = await requestAsPlayer<ImportedGame>("replays", { body: file });
    return { game: latestImport.value };
  } catch (error) {
    const isBusy = isRefusal(error, "rate_limited") || isRefusal(error, "server_full");
    if (!isBusy || triesLeft === 1) return { error };
    await new Promise((resolve) => setTimeout(resolve, BUSY_WAIT_MS));
    return upload(file, triesLeft - 1);
  }
}

export function isNoReplay(outcome: Outcome | undefined): boolean {
  const error = outcome && "error" in outcome && outcome.error;
  return error instanceof ApiError && error.fault?.kind === "not_a_replay";
}

export function whyRefused(error: unknown): string {
  const words = importWords.value;
  if (!(error instanceof ApiError)) return explain(asFailure(error));
  if (error.fault) return words.refused(layoutWords.value.fault(error.fault));
  if (error.code === "too_large") return words.refused(words.tooLarge(MOST_REPLAY_BYTES >> 20));
  return error.code === "too_many_replays" ? words.tooMany(error.most ?? 0) : explain(error);
}
