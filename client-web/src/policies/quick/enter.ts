import { requestAsPlayer } from "../../base/identity";
import { navigate, roomPath } from "../../base/router";
import type { Level, RoomLink } from "../../generated/protocol";

export async function enterQuickRace(level: Level): Promise<void> {
  const { room } = await requestAsPlayer<RoomLink>("quick-races", { body: { level } });
  navigate(roomPath(room));
}
