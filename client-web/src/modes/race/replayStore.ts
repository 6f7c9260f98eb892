import { signal } from "@preact/signals";
import type { GameRecord, Seat } from "../../generated/protocol";
import { ReviewStore } from "../../minesweeper/replay/store";
import { readGame } from "../../replay/api";
import { sidesOf } from "../../room/lazy/teams/sides";
import { showFailure } from "../../ui/Toast";

const MOST_SIDE_BY_SIDE = 8;

/** A race's replay, which has a board for each racer and can show several at once. */
export class RaceReplayStore extends ReviewStore {
  /** The racers' boards that have been fetched. */
  readonly records = signal<ReadonlyMap<Seat | null, GameRecord>>(new Map());
  /** The racers who are shown side by side. */
  readonly wall = signal<readonly Seat[]>([]);

  constructor(record: GameRecord) {
    super(record);
    this.records.value = new Map([[record.seat, record]]);
    if (record.standings && record.seat !== null) {
      const { seat } = record;
      const others = sidesOf(record.standings).filter(({ seats }) => !seats.includes(seat));
      this.wall.value = [seat, ...others.map((side) => side.seat)].slice(0, MOST_SIDE_BY_SIDE);
      this.sideBySide.value = true;
    }
  }

  override start(): () => void {
    for (const seat of this.wall.value) this.fetchRecord(seat).catch(showFailure);
    return super.start();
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

  /** Adds or removes a racer's board. On a full wall it replaces the one that was added first. */
  async toggleOnWall(seat: Seat): Promise<void> {
    await this.fetchRecord(seat);
    const others = this.wall.value.filter((one) => one !== seat);
    const isShown = others.length < this.wall.value.length;
    this.wall.value = isShown ? others : [...others, seat].slice(-MOST_SIDE_BY_SIDE);
    this.sideBySide.value = true;
  }

  private async fetchRecord(seat: Seat): Promise<GameRecord> {
    const record =
      this.records.value.get(seat) ?? (await readGame<GameRecord>({ id: this.record.id, seat }));
    this.records.value = new Map(this.records.value).set(seat, record);
    return record;
  }
}
