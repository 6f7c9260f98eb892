// Calls to a club's routes, and what this browser remembers of its clubs.
import { ApiError, type RequestOptions, request } from "../../base/http";
import { asViewer, requestAsPlayer } from "../../base/identity";
import { readStored, writeStored } from "../../base/storage";
import type { ClubId, ClubInvite, ClubOffer } from "../../generated/protocol";
import { clubWords } from "./words";

/** Rethrows a refusal that only clubs give, in the player's language. */
function reword(error: unknown): never {
  const texts: Record<string, (most?: number) => string> = clubWords.value.errors;
  if (!(error instanceof ApiError)) throw error;
  const text = texts[error.code]?.(error.most);
  // The usual words for `not_allowed` speak of a room.
  throw text ? new ApiError(error.code === "not_allowed" ? "" : error.code, text) : error;
}

/** Calls `clubs{path}` as this player. */
export function callClubs<Reply>(path: string, options: RequestOptions): Promise<Reply> {
  return requestAsPlayer<Reply>(`clubs${path}`, options).catch(reword);
}

/** It makes no player of a visitor who only looks. */
export function checkInvite({ id, invite }: ClubInvite): Promise<ClubOffer> {
  const path = `clubs/${id}/invite/check`;
  return asViewer((token) => request<ClubOffer>(path, { body: { invite }, token })).catch(reword);
}

/** The server keeps only an invite's hash, so this copy is the one that can be shown again. */
export function keepInvite({ id, invite }: ClubInvite): void {
  writeStored(`club-invite-${id}`, invite);
  invites.set(id, invite);
}

/** For a browser that refuses to store them. */
const invites = new Map<ClubId, string>();

export function keptInvite(id: ClubId): string | undefined {
  return readStored<string>(`club-invite-${id}`) ?? invites.get(id);
}
