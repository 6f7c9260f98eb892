// What the replay page needs from a mode.

import type { FunctionComponent } from "preact";
import type { OnDemand } from "../base/onDemand";
import type { GameRecord, Mode } from "../generated/protocol";
import type { ModeInfo } from "../settings/mode";

export interface ReplayMode extends ModeInfo {
  /** The content of the page. It keeps a `ReplayStore`, and starts with a `ReplayHeading`. */
  replay: OnDemand<FunctionComponent<ReplayProps>>;
}

export interface ReplayProps {
  record: GameRecord;
  modes: Record<Mode, ModeInfo>;
}
