// A Minesweeper replay: its playback, and the solver's review and odds, which are fetched as
// needed.
import { computed, effect, signal } from "@preact/signals";
import { asFailure } from "../../base/format";
import type { Failure } from "../../base/http";
import type { GameRecord, Outlook, Review } from "../../generated/protocol";
import { readGame } from "../../replay/api";
import { ReplayStore } from "../../replay/store";
import { showFailure } from "../../ui/Toast";

/** Keeps scrubbing well within the server's rate limit. */
const OUTLOOK_PACE_MS = 200;

export interface ReviewProps {
  store: ReviewStore;
}

export class ReviewStore extends ReplayStore {
  /** True while several boards are shown at once, so that no one board is explained. */
  readonly sideBySide = signal(false);
  readonly showsOdds = signal(false);
  readonly showsPointer = signal(true);
  readonly review = signal<Review | null>(null);
  readonly reviewFailure = signal<Failure | null>(null);
  /** The odds that arrived last, which may be for another step than the one on show. */
  readonly outlook = signal<Outlook | null>(null);

  readonly judgements = computed(
    () => new Map(this.review.value?.judgements.map((one) => [one.step, one])),
  );

  override start(): () => void {
    const stops = [super.start(), this.followOutlook()];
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

  /** Stops before a move, where its highlights can be seen. */
  inspect(step: number): void {
    this.sideBySide.value = false;
    this.playback.goTo(step);
    // On a phone the review is below the board.
    document.querySelector(".replay-stage")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Fetches the odds whenever they are shown or needed to explain a move, one request at a time.
   */
  private followOutlook(): () => void {
    const busy = signal(false);
    let asked: { record: GameRecord; step: number } | undefined;
    return effect(() => {
      const { record, playback } = this;
      const step = playback.step.value;
      const explains = !playback.playing.value && this.judgements.value.has(step);
      const isWanted = !this.sideBySide.value && (this.showsOdds.value || explains);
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
