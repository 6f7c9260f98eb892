import { contains, type Position, type Size } from "./cells";

/** In CSS pixels, from the top left corner of the board's box. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface ViewportSettings extends Size {
  /** The box, in CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  /** Whether rows run down the screen. */
  readonly transposed: boolean;
  /** A size in CSS pixels, or what the cells must be large enough for. */
  readonly cellSize: number | keyof typeof AUTO_SIZES;
}

// All in CSS pixels.
const FRAME = 5;
/** How far a board's edge can be pulled in from the box's, away from a phone's edge gestures. */
const OVERSCROLL = 12;
const LARGEST_FITTED_CELL = 48;
const LARGEST_CELL = 96;
/** A board is shown whole if that leaves its cells `least` wide, and otherwise at `usual`. */
const AUTO_SIZES = {
  mouse: { least: 16, usual: 24 },
  finger: { least: 26, usual: 36 },
  /** A finished board on a phone, where the result takes some of its room. */
  glance: { least: 14, usual: 36 },
  whole: { least: 0, usual: 0 },
};

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/**
 * Where the board lies in its box. Cells are a whole number of device pixels wide and start on
 * one, which keeps them sharp at any pixel ratio; drawing and hit-testing share these numbers.
 */
export class Viewport {
  /** The side of a cell in device pixels. */
  cell = 1;
  /** The cell size that the player zoomed to, in CSS pixels. */
  private zoom: number | "whole" | null = null;
  /** The point of the board at the middle of the box, in cells across and down. */
  private centre: Point;

  constructor(public settings: ViewportSettings) {
    this.centre = { x: this.across / 2, y: this.down / 2 };
    this.settle();
  }

  /** Keeps the player's zoom and place, unless they were chosen for another board or cell size. */
  configure(settings: ViewportSettings): void {
    const { across, down } = this;
    const sizes = [settings.cellSize, this.settings.cellSize];
    const resized = sizes[0] !== sizes[1] && sizes.some((size) => typeof size === "number");
    this.settings = settings;
    const reshaped = across !== this.across || down !== this.down;
    if (reshaped) this.centre = { x: this.across / 2, y: this.down / 2 };
    if (reshaped || resized) this.zoom = null;
    this.settle();
  }

  get across(): number {
    return this.settings.transposed ? this.settings.rows : this.settings.cols;
  }

  get down(): number {
    return this.settings.transposed ? this.settings.cols : this.settings.rows;
  }

  // The box, the frame's thickness and the first cell's corner, in device pixels.

  get width(): number {
    return Math.floor(this.settings.width * this.settings.ratio);
  }

  get height(): number {
    return Math.floor(this.settings.height * this.settings.ratio);
  }

  get frame(): number {
    return Math.round(FRAME * this.settings.ratio);
  }

  get left(): number {
    return Math.round(this.width / 2 - this.centre.x * this.cell);
  }

  get top(): number {
    return Math.round(this.height / 2 - this.centre.y * this.cell);
  }

  /** Whether some of the board lies outside the box. */
  get overflows(): boolean {
    return this.cell > this.fittedCell();
  }

  get zoomed(): boolean {
    return this.zoom !== null;
  }

  /** Turns a position or a step on the board into cells across and down the screen. */
  toScreen({ r, c }: Position): Point {
    return this.settings.transposed ? { x: r, y: c } : { x: c, y: r };
  }

  toBoard({ x, y }: Point): Position {
    return this.settings.transposed ? { r: x, c: y } : { r: y, c: x };
  }

  /** The fractional position under a point, whether or not it is on the board. */
  positionAt({ x, y }: Point): Position {
    const { ratio } = this.settings;
    return this.toBoard({
      x: (x * ratio - this.left) / this.cell,
      y: (y * ratio - this.top) / this.cell,
    });
  }

  /** The visible cell under a point. */
  cellAt(point: Point): Position | null {
    const { width, height } = this.settings;
    if (point.x < 0 || point.y < 0 || point.x >= width || point.y >= height) return null;
    const { r, c } = this.positionAt(point);
    const at = { r: Math.floor(r), c: Math.floor(c) };
    return contains(this.settings, at) ? at : null;
  }

  /** `at` if all of it is in view, or else the nearest position that is. */
  nearestVisible(at: Position): Position {
    const first = this.positionAt({ x: 0, y: 0 });
    const last = this.positionAt({ x: this.settings.width, y: this.settings.height });
    return { r: clamp(at.r, first.r, last.r - 1), c: clamp(at.c, first.c, last.c - 1) };
  }

  /** Drags the board by CSS pixels. */
  panBy(dx: number, dy: number): void {
    const cells = this.settings.ratio / this.cell;
    this.centre = { x: this.centre.x - dx * cells, y: this.centre.y - dy * cells };
    this.settle();
  }

  /** Zooms, holding still what is under `anchor`. */
  zoomBy(factor: number, anchor?: Point): void {
    const { ratio, width, height } = this.settings;
    const before = this.cell;
    const smallest = Math.min(this.fittedCell() / ratio, AUTO_SIZES.mouse.least);
    const size = typeof this.zoom === "number" ? this.zoom : before / ratio;
    this.zoom = clamp(size * factor, smallest, LARGEST_CELL);
    const shift = ratio / before - ratio / this.wantedCell();
    if (anchor) {
      this.centre = {
        x: this.centre.x + (anchor.x - width / 2) * shift,
        y: this.centre.y + (anchor.y - height / 2) * shift,
      };
    }
    this.settle();
  }

  /** Shows the whole board, or goes back to the usual size if it is already whole. */
  toggleFit(): void {
    const fit = this.overflows;
    this.zoom = null;
    if (fit && this.wantedCell() > this.fittedCell()) this.zoom = "whole";
    this.settle();
  }

  centreOn({ r, c }: Position): void {
    this.centre = this.toScreen({ r: r + 0.5, c: c + 0.5 });
    this.settle();
  }

  /** Pans as little as brings a cell and its neighbours into view. */
  scrollTo(at: Position): void {
    const { x, y } = this.toScreen(at);
    const along = (centre: number, target: number, box: number): number => {
      const reach = Math.max(box / this.cell / 2 - 2, 0);
      return clamp(centre, target + 0.5 - reach, target + 0.5 + reach);
    };
    this.centre = {
      x: along(this.centre.x, x, this.width),
      y: along(this.centre.y, y, this.height),
    };
    this.settle();
  }

  private fittedCell(): number {
    const border = 2 * this.frame;
    const side = Math.min((this.width - border) / this.across, (this.height - border) / this.down);
    return Math.max(Math.floor(side), 1);
  }

  private wantedCell(): number {
    const { cellSize, ratio } = this.settings;
    const wanted = this.zoom ?? cellSize;
    if (typeof wanted === "number") return Math.max(Math.round(wanted * ratio), 1);
    const { least, usual } = AUTO_SIZES[wanted];
    const fitted = Math.min(this.fittedCell(), Math.round(LARGEST_FITTED_CELL * ratio));
    return fitted >= least * ratio ? fitted : Math.round(usual * ratio);
  }

  /** Centres the board along an axis where it fits, and elsewhere keeps it over the box. */
  private settle(): void {
    this.cell = this.wantedCell();
    const along = (centre: number, cells: number, box: number): number => {
      if (cells * this.cell + 2 * this.frame <= box) return cells / 2;
      const half = (box / 2 - this.frame - OVERSCROLL * this.settings.ratio) / this.cell;
      return clamp(centre, half, cells - half);
    };
    this.centre = {
      x: along(this.centre.x, this.across, this.width),
      y: along(this.centre.y, this.down, this.height),
    };
  }
}
