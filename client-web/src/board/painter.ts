import { type Look, TINTS, type Tint, WASH_LEVELS } from "./look";

/** How a game's cells look. Sizes are in device pixels, and drawing starts at the origin. */
export interface Art {
  readonly tints: Readonly<Record<Tint, string>>;
  /** Must cover the whole square. */
  tile(pen: CanvasRenderingContext2D, look: Look, side: number): void;
  /** The rectangle behind the cells, of which a border of `thickness` shows. */
  frame(pen: CanvasRenderingContext2D, width: number, height: number, thickness: number): void;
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

/**
 * Keeps a canvas equal to a list of looks. It remembers what each cell shows and draws only the
 * visible ones that differ, each a copy of a tile that was drawn once.
 */
export class Painter {
  private readonly pen: CanvasRenderingContext2D | null;
  private readonly tiles = new Map<Look, HTMLCanvasElement>();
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
    for (let y = firstY; y < endY; y++) {
      for (let x = firstX; x < endX; x++) {
        const index = transposed ? x * down + y : y * across + x;
        const look = looks[index] ?? 0;
        const wash = washes?.[index] ?? 0;
        if (look === this.shownLooks[index] && wash === this.shownWashes[index]) continue;
        this.shownLooks[index] = look;
        this.shownWashes[index] = wash;
        pen.drawImage(this.tile(art, look, cell), left + x * cell, top + y * cell);
        if (wash === 0) continue;
        pen.fillStyle = art.tints[TINTS[Math.floor(wash / WASH_LEVELS)] ?? "accent"];
        pen.globalAlpha = (WASH_OPACITY * (wash % WASH_LEVELS)) / (WASH_LEVELS - 1);
        pen.fillRect(left + x * cell, top + y * cell, cell, cell);
        pen.globalAlpha = 1;
      }
    }
  }

  /** Starts from an empty frame if the art or the placement has changed. */
  private prepare(pen: CanvasRenderingContext2D, art: Art, placement: Placement): void {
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

  private tile(art: Art, look: Look, side: number): HTMLCanvasElement {
    let tile = this.tiles.get(look);
    if (!tile) {
      tile = document.createElement("canvas");
      tile.width = tile.height = side;
      const pen = tile.getContext("2d");
      if (pen) art.tile(pen, look, side);
      this.tiles.set(look, tile);
    }
    return tile;
  }
}

function visibleRange(start: number, cell: number, count: number, box: number): [number, number] {
  return [Math.max(Math.floor(-start / cell), 0), Math.min(Math.ceil((box - start) / cell), count)];
}
