// The position in a replay, and the ways to move it.
import { batch, computed, signal } from "@preact/signals";
import type { GameRecord } from "../generated/protocol";
import { clockAfter, frameAt, stepAt } from "./frames";

export class Playback {
  /** The board whose moves `step` counts. Any other boards on show follow the clock. */
  readonly record;
  readonly ms = signal(0);
  /** Kept beside the clock, since several moves can share a millisecond. */
  readonly step = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** Rises at each jump, which the board shows without sound or animation. */
  readonly jumps = signal(0);

  readonly over = computed(
    () =>
      this.ms.value >= this.record.value.ms && this.step.value === this.record.value.moves.length,
  );
  readonly frame = computed(() => frameAt(this.record.value, this.step.value, this.over.value));

  constructor(record: GameRecord) {
    this.record = signal(record);
  }

  /** Changes to another board of the same game, at the same moment. */
  follow(record: GameRecord): void {
    batch(() => {
      this.record.value = record;
      this.step.value = this.stepFor(this.ms.value);
      this.jumps.value++;
    });
  }

  scrubTo(ms: number): void {
    this.stopAt(ms, this.stepFor(ms), true);
  }

  /** Stops just before move `step`, or at the end if there is no such move. */
  goTo(step: number): void {
    const { moves, ms: endMs } = this.record.value;
    const to = Math.min(Math.max(step, 0), moves.length);
    const ms = to === moves.length ? endMs : (moves[to - 1]?.ms ?? 0);
    this.stopAt(ms, to, to !== this.step.value + 1);
  }

  toggle(): void {
    const play = !this.playing.value;
    if (play && this.over.value) this.scrubTo(0);
    this.playing.value = play;
  }

  /** Lets `realMs` of the viewer's time pass. */
  advance(realMs: number): void {
    const { moves, ms: endMs } = this.record.value;
    const ms = Math.min(clockAfter(moves, this.ms.value, realMs * this.speed.value), endMs);
    batch(() => {
      this.ms.value = ms;
      this.step.value = stepAt(moves, ms);
      if (ms >= endMs) this.playing.value = false;
    });
  }

  /** The very start is before the moves at 0 ms. */
  stepFor(ms: number, record = this.record.value): number {
    return ms > 0 ? stepAt(record.moves, ms) : 0;
  }

  private stopAt(ms: number, step: number, isJump: boolean): void {
    batch(() => {
      this.playing.value = false;
      this.ms.value = ms;
      this.step.value = step;
      if (isJump) this.jumps.value++;
    });
  }
}
