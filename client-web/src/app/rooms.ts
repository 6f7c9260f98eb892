// The ways into a room.
import type { Level, NewRoom, RoomLink, SettingsRequest } from "../generated/protocol";
import { requestAsPlayer } from "./identity";
import { navigate, roomPath } from "./router";

export async function enterNewRoom(settings: SettingsRequest): Promise<void> {
  const { id } = await requestAsPlayer<NewRoom>("rooms", { body: settings });
  navigate(roomPath(id));
}

export async function enterDaily(level: Level): Promise<void> {
  const { room } = await requestAsPlayer<RoomLink>("daily/attempts", { body: { level } });
  navigate(roomPath(room));
}

export async function enterQuickRace(level: Level): Promise<void> {
  const { room } = await requestAsPlayer<RoomLink>("quick-races", { body: { level } });
  navigate(roomPath(room));
}
