// Fetches a finished game, its review and its files.

import { send } from "../base/http";
import { asViewer } from "../base/identity";
import { fileNameOf, saveFile } from "../base/saveFile";
import type { ExportFormat, GameId, GameRecord, Seat } from "../generated/protocol";

/** Which board of which game. A null seat leaves the choice to the server. */
export interface BoardAddress {
  id: GameId;
  seat: Seat | null;
}

type Query = Record<string, string>;

/** Sends the token if there is one, since some games are open only to certain players. */
function get({ id, seat }: BoardAddress, route: string, query: Query): Promise<Response> {
  const search = new URLSearchParams(seat === null ? query : { ...query, seat: String(seat) });
  const path = `games/${id}${route}?${search}`;
  return asViewer((token) => send(path, { token }));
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
  saveFile(await response.blob(), fileNameOf(response) ?? "");
}
