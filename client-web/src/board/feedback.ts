import { announce, announceNow } from "../base/announce";
import { motion } from "../base/prefs";
import { playSound } from "../base/sound";
import { t } from "../base/words";
import { around, type Position } from "./cells";
import { type Change, viewerOf } from "./changes";
import type { BoardModel, Ping } from "./model";
import { Ripples } from "./ripples";
import { Narrator } from "./speech";
import type { BoardState } from "./state";

/** Other players' moves are played more quietly. */
const OTHERS_VOLUME = 0.3;
/** Opening more cells than a chord can is a flood. */
const FLOOD_CELLS = 9;
const BLAST_RADIUS = 3;

/** Turns what happens on the board into animation, sound and speech. */
export class Feedback {
  readonly ripples = new Ripples();
  private readonly narrator = new Narrator({
    words: () => t.value.board,
    answer: announceNow,
    announce,
  });
  /** Where the last cells opened, from which a win spreads. */
  private lastOpened: Position = { r: 0, c: 0 };

  constructor(private readonly state: BoardState) {}

  /**
   * `before` is the previous model. Its pending moves tell which of our moves caused the change.
   */
  moved(change: Change, before: BoardModel): void {
    const { opened, exploded, flagged, own } = change;
    const volume = own ? 1 : OTHERS_VOLUME;
    if (opened[0]) {
      const cause = own && before.pending?.find(({ op }) => op === "reveal" || op === "chord");
      this.lastOpened = cause || (opened[opened.length >> 1] ?? opened[0]);
      if (opened.length >= FLOOD_CELLS || !own) this.ripple("flood", opened, this.lastOpened);
    }
    for (const at of exploded) this.ripple("blast", around(this.state.size, at, BLAST_RADIUS), at);

    if (exploded.length > 0) playSound("blast", own ? 1 : 2 * OTHERS_VOLUME);
    else if (opened.length > 0) playSound(opened.length >= FLOOD_CELLS ? "flood" : "open", volume);
    else playSound(flagged.length > 0 ? "flag" : "unflag", volume);

    this.narrator.moved(change, this.state.model, this.state.aim);
  }

  pinged(ping: Ping): void {
    const { model } = this.state;
    playSound("ping", ping.seat === viewerOf(model) ? OTHERS_VOLUME : 1);
    this.narrator.pinged(ping.seat, ping, model);
  }

  ended(outcome: "won" | "lost"): void {
    this.narrator.hush();
    playSound(outcome === "won" ? "win" : "lose");
    if (outcome === "lost") return;
    const { size } = this.state;
    this.ripple("win", around(size, this.lastOpened, size.rows + size.cols), this.lastOpened);
  }

  reset(): void {
    this.narrator.hush();
    this.ripples.clear();
  }

  private ripple(kind: "flood" | "blast" | "win", cells: Position[], origin: Position): void {
    if (motion.value) this.ripples.start(kind, cells, origin, performance.now());
  }
}
