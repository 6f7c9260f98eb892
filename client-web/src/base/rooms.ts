import type { NewRoom, SettingsRequest } from "../generated/protocol";
import { requestAsPlayer } from "./identity";
import { navigate, roomPath } from "./router";

/** The query with which a room's address asks for its mode's solo screen. */
export const SOLO_QUERY = "?solo";

/** Creates a hosted room, and goes to its page. */
export async function enterNewRoom(
  settings: SettingsRequest,
  { solo = false } = {},
): Promise<void> {
  const { id } = await requestAsPlayer<NewRoom>("rooms", { body: settings });
  navigate(roomPath(id) + (solo ? SOLO_QUERY : ""));
}
