import { enterNewRoom } from "../../base/rooms";
import type { Level } from "../../generated/protocol";

/** Opens a new board that is like a daily: no guessing, and three lives. */
export function practiseLevel(level: Level): Promise<void> {
  return enterNewRoom({ mode: "coop", level, no_guess: true, lives: 3 }, { solo: true });
}
