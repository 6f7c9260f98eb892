import type { JSX } from "preact";
import { onDemand } from "../base/onDemand";
import { useLoad } from "../ui/hooks";
import type { RoomProps } from "./store";

const offer = onDemand(() => import("../ui/visit/RecoveryOffer"));

/** For a game's result: offers a recovery code to a player who has a ranked result and no code. */
export function RankedResultOffer({ store }: RoomProps): JSX.Element | null {
  const { game, seat } = store.state;
  const mayHaveRanked = seat !== null && !/lost|aborted/.test(game?.summary?.result ?? "");
  useLoad(mayHaveRanked ? offer : undefined);
  const Offer = offer.value?.RecoveryOffer;
  return mayHaveRanked && Offer ? <Offer key={game?.id} /> : null;
}
