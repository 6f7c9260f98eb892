import { type Look, TINTS, type Tint, WASH_LEVELS } from "./look";

export type Pen = CanvasRenderingContext2D;

/** How a game's cells look. Sizes are in device pixels, and drawing starts at the origin. */
export interface Art {
  readonly tints: Readonly<Record<Tint, string>>;
  /** Must cover the whole square. */
  tile(pen: Pen, look: Look, side: number): void;
  /** The rectangle behind the cells, of which a border of `thickness` shows. */
  frame(pen: Pen, width: number, height: number, thickness: number): void;
}

/** Where the cells go, in whole device pixels. */
export interface Placement {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  readonly cell: number;
  readonly frame: number;
  readonly across: number;
  readonly down: number;
  readonly transposed: boolean;
}

/** The opacity of the strongest wash, which leaves a number readable. */
const WASH_OPACITY = 0.6;
/** Separate rectangles are fastest with a GPU. Without one, thousands are faster as one path. */
const MOST_SEPARATE_RUNS = 100;

/** Cells side by side in a row of the screen. */
interface Run {
  readonly x: number;
  readonly y: number;
  length: number;
}

/** The cells to draw, by look or by wash. */
type Regions = Map<number, Run[]>;

/**
 * Keeps a canvas equal to a list of looks. It remembers what each cell shows and draws only the
 * visible ones that differ. Each look is drawn once, as a pattern that fills all of its cells.
 */
export class Painter {
  private readonly pen: Pen | null;
  private readonly tiles = new Map<Look, CanvasPattern | null>();
  private art: Art | undefined;
  private placement: Placement | undefined;
  private shownLooks = new Uint32Array();
  private shownWashes = new Uint8Array();

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext("2d");
  }

  /** Forgets what is shown, for when the browser has dropped the canvases' contents. */
  invalidate(): void {
    this.art = undefined;
  }

  paint(art: Art, placement: Placement, looks: Uint32Array, washes?: Uint8Array): void {
    const { pen } = this;
    if (!pen) return;
    this.prepare(pen, art, placement);
    const { width, height, left, top, cell, across, down, transposed } = placement;
    const [firstX, endX] = visibleRange(left, cell, across, width);
    const [firstY, endY] = visibleRange(top, cell, down, height);
    const { shownLooks, shownWashes } = this;
    const tiled: Regions = new Map();
    const washed: Regions = new Map();
    for (let y = firstY; y < endY; y++) {
      for (let x = firstX; x < endX; x++) {
        const index = transposed ? x * down + y : y * across + x;
        const look = looks[index] ?? 0;
        const wash = washes?.[index] ?? 0;
        if (look === shownLooks[index] && wash === shownWashes[index]) continue;
        shownLooks[index] = look;
        shownWashes[index] = wash;
        addCell(tiled, look, x, y);
        if (wash !== 0) addCell(washed, wash, x, y);
      }
    }

    pen.save();
    pen.translate(left, top);
    pen.imageSmoothingEnabled = false;
    for (const [look, runs] of tiled) {
      pen.fillStyle = this.tile(pen, art, look, cell) ?? "transparent";
      fillRuns(pen, runs, cell);
    }
    for (const [wash, runs] of washed) {
      pen.fillStyle = art.tints[TINTS[Math.floor(wash / WASH_LEVELS)] ?? "accent"];
      pen.globalAlpha = (WASH_OPACITY * (wash % WASH_LEVELS)) / (WASH_LEVELS - 1);
      fillRuns(pen, runs, cell);
    }
    pen.restore();
  }

  /** Starts from an empty frame if the art or the placement has changed. */
  private prepare(pen: Pen, art: Art, placement: Placement): void {
    const restyled = art !== this.art || placement.cell !== this.placement?.cell;
    if (!restyled && JSON.stringify(placement) === JSON.stringify(this.placement)) return;
    if (restyled) this.tiles.clear();
    this.art = art;
    this.placement = placement;

    const { width, height, left, top, cell, frame, across, down } = placement;
    this.shownLooks = new Uint32Array(across * down);
    this.shownWashes = new Uint8Array(across * down);
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
    pen.clearRect(0, 0, width, height);
    if (frame === 0) return;
    pen.translate(left - frame, top - frame);
    art.frame(pen, across * cell + 2 * frame, down * cell + 2 * frame, frame);
    pen.resetTransform();
  }

  private tile(pen: Pen, art: Art, look: Look, side: number): CanvasPattern | null {
    let tile = this.tiles.get(look);
    if (!tile) {
      const canvas = document.createElement("canvas");
      canvas.width = canvas.height = side;
      const tilePen = canvas.getContext("2d");
      if (tilePen) art.tile(tilePen, look, side);
      tile = pen.createPattern(canvas, "repeat");
      this.tiles.set(look, tile);
    }
    return tile;
  }
}

function addCell(regions: Regions, key: number, x: number, y: number): void {
  const runs = regions.get(key);
  const last = runs?.at(-1);
  if (last?.y === y && last.x + last.length === x) last.length++;
  else if (runs) runs.push({ x, y, length: 1 });
  else regions.set(key, [{ x, y, length: 1 }]);
}

function fillRuns(pen: Pen, runs: readonly Run[], cell: number): void {
  const together = runs.length > MOST_SEPARATE_RUNS;
  pen.beginPath();
  for (const { x, y, length } of runs) {
    pen[together ? "rect" : "fillRect"](x * cell, y * cell, length * cell, cell);
  }
  if (together) pen.fill();
}

function visibleRange(start: number, cell: number, count: number, box: number): [number, number] {
  return [Math.max(Math.floor(-start / cell), 0), Math.min(Math.ceil((box - start) / cell), count)];
}
