import type { RoomParts } from "../../room/mode";
import { narratePairs } from "./narrate";
import { PairsResult } from "./PairsResult";
import { PairsStage } from "./PairsStage";

export const pairsRoom: RoomParts = {
  Stage: ({ store, game }) =>
    game.pairs && <PairsStage store={store} game={game} pairs={game.pairs} />,
  Result: ({ store, game }) =>
    game.pairs && <PairsResult store={store} game={game} pairs={game.pairs} />,
  narrate: narratePairs,
};
