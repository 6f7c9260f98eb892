import { distance, indexOf, type Position, type Size } from "./cells";
import { type Tint, washOf } from "./look";

/** How long the wave takes to cross its cells, and how long it lingers on each. */
const KINDS = {
  flood: { tint: "accent", peak: 0.45, travelMs: 140, lingerMs: 180 },
  blast: { tint: "danger", peak: 1, travelMs: 180, lingerMs: 380 },
  win: { tint: "accent", peak: 0.9, travelMs: 550, lingerMs: 420 },
} satisfies Record<string, { tint: Tint; peak: number; travelMs: number; lingerMs: number }>;

/** More at once than this would be noise, so the oldest gives way. */
const MOST_RIPPLES = 12;

interface Ripple {
  readonly kind: keyof typeof KINDS;
  readonly cells: readonly Position[];
  readonly origin: Position;
  readonly radius: number;
  readonly startMs: number;
}

/**
 * The board's animations. Each is a wave of colour over cells that already show their final
 * state, so nothing waits for one to end.
 */
export class Ripples {
  private ripples: Ripple[] = [];

  get active(): boolean {
    return this.ripples.length > 0;
  }

  start(kind: Ripple["kind"], cells: readonly Position[], origin: Position, nowMs: number): void {
    const radius = cells.reduce((most, at) => Math.max(most, distance(at, origin)), 1);
    this.ripples = [...this.ripples, { kind, cells, origin, radius, startMs: nowMs }];
    this.ripples = this.ripples.slice(-MOST_RIPPLES);
  }

  clear(): void {
    this.ripples = [];
  }

  /** Every cell's wash at this moment, in reading order. Forgets the ripples that have ended. */
  washes(size: Size, nowMs: number): Uint8Array {
    const washes = new Uint8Array(size.rows * size.cols);
    this.ripples = this.ripples.filter(
      ({ kind, startMs }) => nowMs - startMs < KINDS[kind].travelMs + KINDS[kind].lingerMs,
    );
    for (const { kind, cells, origin, radius, startMs } of this.ripples) {
      const { tint, peak, travelMs, lingerMs } = KINDS[kind];
      for (const at of cells) {
        const along = distance(at, origin) / radius;
        const age = (nowMs - startMs - along * travelMs) / lingerMs;
        if (age < 0 || age >= 1) continue;
        const spent = kind === "blast" ? along : 0;
        washes[indexOf(size, at)] = washOf(tint, peak * (1 - age) * (1 - spent));
      }
    }
    return washes;
  }
}
