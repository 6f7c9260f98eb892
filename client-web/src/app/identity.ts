// Who this browser is. A visitor has a name at once, and becomes a player when that is first needed.
import { signal } from "@preact/signals";
import type { NewPlayer, Player } from "../generated/protocol";
import { t } from "../i18n";
import { ApiError, type RequestOptions, request } from "../net/api";
import { load, save, storageKey } from "./storage";

export type Identity = Pick<NewPlayer, "name"> & Partial<NewPlayer>;

const STORED_AS = "player";

export function inventName(): string {
  const { adjectives, animals, join } = t.value.names;
  const pick = (words: string): string => {
    const list = words.split(" ");
    return list[Math.floor(Math.random() * list.length)] ?? "";
  };
  return join(pick(adjectives), pick(animals));
}

function stored(): Identity | undefined {
  const value = load<Identity>(STORED_AS);
  return typeof value?.name === "string" ? value : undefined;
}

export const identity = signal<Identity>(stored() ?? { name: inventName() });
save(STORED_AS, identity.value);

addEventListener("storage", ({ key }) => {
  if (key === storageKey(STORED_AS)) identity.value = stored() ?? identity.value;
});

export function setIdentity(value: Identity): void {
  identity.value = value;
  save(STORED_AS, value);
}

let registering: Promise<string> | undefined;

/** The player's token, after making the player if there is none. */
export async function ensureToken(): Promise<string> {
  const { name, token } = identity.value;
  if (token) return token;
  registering ??= register(name).finally(() => {
    registering = undefined;
  });
  return registering;
}

async function register(name: string): Promise<string> {
  const player = await request<NewPlayer>("players", { body: { name } });
  setIdentity(player);
  return player.token;
}

/** Drops a token that the server doesn't know, as after its database was replaced. */
export function forgetToken(token: string | undefined): void {
  if (identity.value.token === token) setIdentity({ name: identity.value.name });
}

/** Calls the API as this player. */
export async function requestAsPlayer<Reply>(
  path: string,
  options?: RequestOptions,
): Promise<Reply> {
  const token = await ensureToken();
  try {
    return await request(path, { ...options, token });
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "bad_token")) throw error;
    forgetToken(token);
    return request(path, { ...options, token: await ensureToken() });
  }
}

/** Only a name that the server has accepted is kept. */
export async function rename(name: string): Promise<void> {
  const player = await requestAsPlayer<Player>("players/me", { method: "PATCH", body: { name } });
  setIdentity({ ...identity.value, ...player });
}
