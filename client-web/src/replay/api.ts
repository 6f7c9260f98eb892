// Reading a finished game.
import { forgetToken, identity } from "../app/identity";
import type { ExportFormat, GameId, GameRecord, Seat } from "../generated/protocol";
import { ApiError, send } from "../net/api";

/** Which board of which game. A null seat leaves the choice to the server. */
export interface BoardAddress {
  id: GameId;
  seat: Seat | null;
}

type Query = Record<string, string>;

/** A token can unlock a game, but nobody is made a player just to watch one. */
async function get({ id, seat }: BoardAddress, route: string, query: Query): Promise<Response> {
  const search = new URLSearchParams(seat === null ? query : { ...query, seat: String(seat) });
  const path = `games/${id}${route}?${search}`;
  const { token } = identity.value;
  try {
    return await send(path, { token });
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "bad_token")) throw error;
    forgetToken(token);
    return send(path);
  }
}

export async function readGame<Reply = GameRecord>(
  board: BoardAddress,
  route = "",
  query: Query = {},
): Promise<Reply> {
  return (await get(board, route, query)).json();
}

/** A plain link would carry no token, and would save a refusal as if it were the file. */
export async function download(board: BoardAddress, format: ExportFormat): Promise<void> {
  const response = await get(board, "/export", { format });
  const link = document.createElement("a");
  link.download = /"(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
