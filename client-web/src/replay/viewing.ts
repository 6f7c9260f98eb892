// One visit to a replay: its playback, and all that is fetched as the viewer moves through it.
import { computed, effect, signal } from "@preact/signals";
import type { GameRecord, Outlook, Review, Seat } from "../generated/protocol";
import type { Failure } from "../net/api";
import { seatName } from "../room/names";
import { asFailure } from "../ui/format";
import { showFailure } from "../ui/Toast";
import { readGame } from "./api";
import { Playback } from "./playback";

const MOST_SIDE_BY_SIDE = 8;
const LONGEST_FRAME_MS = 500;
/** Keeps scrubbing well within the server's rate limit. */
const OUTLOOK_PACE_MS = 200;

export interface ViewingProps {
  viewing: Viewing;
}

export class Viewing {
  readonly playback: Playback;
  /** The racers' boards that have been fetched. */
  readonly records = signal<ReadonlyMap<Seat | null, GameRecord>>(new Map());
  /** The racers who are shown side by side. */
  readonly wall = signal<readonly Seat[]>([]);
  readonly sideBySide = signal(false);
  readonly heat = signal(false);
  readonly review = signal<Review | null>(null);
  readonly reviewFailure = signal<Failure | null>(null);
  /** The latest to arrive, which may be for another step than the one on show. */
  readonly outlook = signal<Outlook | null>(null);

  readonly judgements = computed(
    () => new Map(this.review.value?.judgements.map((one) => [one.step, one])),
  );

  constructor(record: GameRecord) {
    this.playback = new Playback(record);
    this.records.value = new Map([[record.seat, record]]);
    if (record.standings && record.seat !== null) {
      const seats = new Set([record.seat, ...record.standings.map((one) => one.seat)]);
      this.wall.value = [...seats].slice(0, MOST_SIDE_BY_SIDE);
      this.sideBySide.value = true;
    }
  }

  get record(): GameRecord {
    return this.playback.record.value;
  }

  nameOf(seat: Seat): string {
    return seatName(this.record.players.find((one) => one.seat === seat));
  }

  /** Begins to fetch and to play. Gives the way to stop. */
  start(): () => void {
    for (const seat of this.wall.value) this.fetchRecord(seat).catch(showFailure);
    const stops = [effect(() => this.runClock()), this.followOutlook()];
    return () => {
      for (const stop of stops) stop();
    };
  }

  async fetchReview(): Promise<void> {
    const { record } = this;
    this.reviewFailure.value = null;
    try {
      const review = await readGame<Review>(record, "/review");
      if (record === this.record) this.review.value = review;
    } catch (error) {
      if (record === this.record) this.reviewFailure.value = asFailure(error);
    }
  }

  /** Shows one racer's board alone, and reviews it. */
  async focusOn(seat: Seat): Promise<void> {
    const record = await this.fetchRecord(seat);
    this.sideBySide.value = false;
    if (record === this.record) return;
    this.review.value = this.outlook.value = null;
    this.playback.follow(record);
    await this.fetchReview();
  }

  /** On a full wall, the racer who has been there longest makes room. */
  async toggleOnWall(seat: Seat): Promise<void> {
    await this.fetchRecord(seat);
    const others = this.wall.value.filter((one) => one !== seat);
    const isShown = others.length < this.wall.value.length;
    this.wall.value = isShown ? others : [...others, seat].slice(-MOST_SIDE_BY_SIDE);
    this.sideBySide.value = true;
  }

  /** Stops before a move, where its highlights can be seen. */
  inspect(step: number): void {
    this.sideBySide.value = false;
    this.playback.goTo(step);
    // On a phone the review is below the board.
    document.querySelector(".replay-stage")?.scrollIntoView({ block: "nearest" });
  }

  private async fetchRecord(seat: Seat): Promise<GameRecord> {
    const record =
      this.records.value.get(seat) ?? (await readGame<GameRecord>({ id: this.record.id, seat }));
    this.records.value = new Map(this.records.value).set(seat, record);
    return record;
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

  /** Asks for the odds where they are shown or explain a move, one request at a time. */
  private followOutlook(): () => void {
    const busy = signal(false);
    let asked: { record: GameRecord; step: number } | undefined;
    return effect(() => {
      const { record, playback } = this;
      const step = playback.step.value;
      const explains = !playback.playing.value && this.judgements.value.has(step);
      const isWanted = !this.sideBySide.value && (this.heat.value || explains);
      if (busy.value || !isWanted || (asked?.record === record && asked.step === step)) return;
      asked = { record, step };
      busy.value = true;
      readGame<Outlook>(record, "/odds", { step: String(step) })
        .then((outlook) => {
          if (record === this.record) this.outlook.value = outlook;
        })
        .catch((error) => {
          this.outlook.value = null;
          showFailure(error);
        })
        .finally(() =>
          setTimeout(() => {
            busy.value = false;
          }, OUTLOOK_PACE_MS),
        );
    });
  }
}
