import { computed, effect } from "@preact/signals";
import type { GameRecord, Seat } from "../generated/protocol";
import { namesBySeat } from "../ui/namesakes";
import { Playback } from "./playback";

const LONGEST_FRAME_MS = 500;

/** What the components of a replay share: the finished game, and the position in it. */
export class ReplayStore {
  readonly playback: Playback;
  readonly #names = computed(() => namesBySeat(this.record.players));

  constructor(record: GameRecord) {
    this.playback = new Playback(record);
  }

  get record(): GameRecord {
    return this.playback.record.value;
  }

  nameOf(seat: Seat): string {
    // Whoever imported a game need not have played it.
    if (this.record.imported?.player) return this.record.imported.player;
    return this.#names.value(seat);
  }

  /** Advances the playback whenever it is playing. Returns a function that stops this. */
  start(): () => void {
    return effect(() => this.runClock());
  }

  private runClock(): (() => void) | undefined {
    if (!this.playback.playing.value) return;
    let lastMs = performance.now();
    const tick = (): void => {
      frame = requestAnimationFrame(tick);
      const nowMs = performance.now();
      // A hidden tab gets no frames, and the replay waits for it.
      this.playback.advance(Math.min(nowMs - lastMs, LONGEST_FRAME_MS));
      lastMs = nowMs;
    };
    let frame = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(frame);
  }
}
