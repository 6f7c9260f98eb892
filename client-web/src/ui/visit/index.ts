import { onDemand } from "../../base/onDemand";

/** The parts about joining and keeping one's player, which a first game doesn't need. */
export const visitParts = onDemand(() => import("./parts"));
