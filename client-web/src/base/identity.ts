// The player that this browser acts as. A newcomer gets a name at once, but is registered with
// the server only when a token is first needed.
import { computed, signal } from "@preact/signals";
import type { KeptPlayer, NewPlayer, Player, PlayerWithRole } from "../generated/protocol";
import { isRefusal, type RequestOptions, request } from "./http";
import { readStored, storageKey, writeStored } from "./storage";
import { t } from "./words";

export interface Identity extends Partial<NewPlayer> {
  name: string;
  /** The name was invented, and the player hasn't been asked for another. */
  isUnasked?: boolean;
  /** The server no longer knows the player that came before, and that is still to be told. */
  followsLoss?: boolean;
}

const STORED_AS = "player";
/** The route that keeps a copy of the token in a cookie, which outlives a cleared storage. */
const COOKIE = "browser/player";

export function inventName(): string {
  const { adjectives, animals, join } = t.value.names;
  const pick = (words: string): string => {
    const list = words.split(" ");
    return list[Math.floor(Math.random() * list.length)] ?? "";
  };
  return join(pick(adjectives), pick(animals));
}

export function newcomer(): Identity {
  return { name: inventName(), isUnasked: true };
}

function stored(): Identity | undefined {
  const value = readStored<Identity>(STORED_AS);
  return typeof value?.name === "string" ? value : undefined;
}

export const identity = signal<Identity>({ name: "" });

/** Whether the server lets only those who are invited or sign in become players. */
export const isPrivate = signal(false);
export const isStranger = computed(() => isPrivate.value && !identity.value.token);

/** The player as the server last described them. */
export const described = signal<PlayerWithRole>();
export const ownRole = computed(() =>
  described.value?.id === identity.value.id ? described.value?.role : undefined,
);

export function setIdentity(value: Identity): void {
  identity.value = value;
  writeStored(STORED_AS, value);
}

/** Reads the stored identity, and follows other tabs. With no token stored, it asks the cookie. */
export function startIdentity(): Promise<void> {
  const load = (): void => {
    identity.value = stored() ?? identity.value;
  };
  load();
  addEventListener("storage", ({ key }) => key === storageKey(STORED_AS) && load());
  return restore().catch(() => {});
}

/** With no token stored, takes the one in the cookie. */
export async function restore(): Promise<void> {
  if (identity.value.token) return;
  const { player, access } = await request<KeptPlayer>(COOKIE);
  isPrivate.value = access !== undefined;
  if (player && !identity.value.token) setIdentity(player);
}

/** Renews the cookie, and learns of a new role, or a rename or a deletion on another device. */
export async function refreshIdentity(): Promise<void> {
  const before = identity.peek();
  if (!before.token) return;
  const player = await requestAsPlayer<PlayerWithRole>(COOKIE, { method: "PUT" }).catch(() => {});
  if (!player) return;
  described.value = player;
  // A change that was made here in the meantime is newer than this reply.
  if (identity.value === before && player.name !== before.name) {
    setIdentity({ id: player.id, name: player.name, token: before.token });
  }
}

let registering: Promise<string> | undefined;

/** The player's token, after registering the player if there is none. */
export async function ensureToken(): Promise<string> {
  return identity.value.token ?? register();
}

/** On a room's page the room's link is offered as the invite, which a private server may take. */
export function register(
  name?: string,
  invite = /\/r\/(\w+)$/.exec(location.pathname)?.[1],
): Promise<string> {
  const create = async (triesLeft = 5): Promise<string> => {
    // If the cookie couldn't be read at the start, a new player would take its player's place.
    await restore();
    const { token, isUnasked, name: invented } = identity.value;
    if (token) return token;
    const player = await request<NewPlayer>("players", {
      body: { name: name ?? invented, invite },
    }).catch((error) => {
      if (name !== undefined || !triesLeft || !isRefusal(error, "blocked_word")) throw error;
    });
    if (!player) {
      // They didn't choose the name, so a blocked word in it is not for them to mend.
      setIdentity(newcomer());
      return create(triesLeft - 1);
    }
    setIdentity({ ...player, isUnasked: name === undefined && isUnasked });
    return player.token;
  };
  registering ??= create().finally(() => {
    registering = undefined;
  });
  return registering;
}

/** Starts afresh, under a new name, once the server has said that it doesn't know this token. */
export function forgetToken(token: string | undefined): void {
  if (token && identity.value.token === token) setIdentity({ ...newcomer(), followsLoss: true });
}

/** Calls the API as this player, who is registered first if need be. */
export async function requestAsPlayer<Reply>(
  path: string,
  options?: RequestOptions,
): Promise<Reply> {
  const token = await ensureToken();
  return request<Reply>(path, { ...options, token }).catch((error) => {
    if (isRefusal(error, "bad_token")) forgetToken(token);
    throw error;
  });
}

/** Makes a call with the player's token if there is a good one. It never registers a player. */
export function asViewer<Reply>(call: (token?: string) => Promise<Reply>): Promise<Reply> {
  const { token } = identity.peek();
  return call(token).catch((error) => {
    if (!token || !isRefusal(error, "bad_token")) throw error;
    forgetToken(token);
    return call(identity.peek().token);
  });
}

/** Reads as the viewer. A banned player can still read whatever is public. */
export function read<Reply>(path: string): Promise<Reply> {
  return asViewer((token) =>
    request<Reply>(path, { token }).catch((error) => {
      if (!isRefusal(error, "banned")) throw error;
      // A private server refuses this too, which mustn't be taken for the token being unknown.
      return request<Reply>(path).catch((again) => {
        throw isRefusal(again, "bad_token") ? error : again;
      });
    }),
  );
}

/** Only a name that the server has accepted is kept. A newcomer is registered under it. */
export async function rename(name: string): Promise<void> {
  const { token } = identity.value;
  if (!token) return void (await register(name));
  const player = await requestAsPlayer<Player>("players/me", { method: "PATCH", body: { name } });
  setIdentity({ ...player, token });
}
