import type { JSX } from "preact";
import { onDemand } from "../base/onDemand";
import { useLoad } from "../ui/hooks";
import type { RoomProps } from "./store";

export const newRecords = onDemand(() => import("./lazy/celebration/NewRecords"));

/** For a game's result: the records that it has set for the viewer. */
export function Celebration({ store }: RoomProps): JSX.Element | null {
  const { game, seat } = store.state;
  const { result, standings } = game?.summary ?? {};
  // A racer who lost may still have been faster than ever.
  const isDue = seat !== null && result !== "aborted" && (result === "won" || !!standings);
  useLoad(isDue ? newRecords : undefined);
  const NewRecords = newRecords.value?.NewRecords;
  return isDue && game && NewRecords ? <NewRecords key={game.id} game={game.id} /> : null;
}
