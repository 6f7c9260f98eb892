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
  /** The strip that is kept free of cells for each scroll bar that is needed, in CSS pixels. */
  readonly gutter?: number;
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
  /** A board on a phone that is only looked at: a finished one, another player's or a replay. */
  glance: { least: 14, usual: 22 },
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
  /** Where on the board the player chose to look. It outlasts boxes in which it can't be central. */
  private place: Position;
  /** A cell that stays in view while the box changes, until the player moves the board. */
  private kept: { at: Position; margin: number } | null = null;
  /** The point of the board at the middle of the box, in cells across and down. */
  private centre: Point = { x: 0, y: 0 };
  /** What the scroll bars take from the box's width and height, in CSS pixels. */
  private gutters: Point = { x: 0, y: 0 };

  constructor(public settings: ViewportSettings) {
    this.place = { r: settings.rows / 2, c: settings.cols / 2 };
    this.settle();
  }

  /** Keeps the player's zoom and place, unless they were chosen for another board or cell size. */
  configure(settings: ViewportSettings): void {
    const { rows, cols } = settings;
    const reshaped = rows !== this.settings.rows || cols !== this.settings.cols;
    const sizes = [settings.cellSize, this.settings.cellSize];
    const resized = sizes[0] !== sizes[1] && sizes.some((size) => typeof size === "number");
    this.settings = settings;
    if (reshaped) [this.place, this.kept] = [{ r: rows / 2, c: cols / 2 }, null];
    if (reshaped || resized) this.zoom = null;
    this.settle();
  }

  get across(): number {
    return this.settings.transposed ? this.settings.rows : this.settings.cols;
  }

  get down(): number {
    return this.settings.transposed ? this.settings.cols : this.settings.rows;
  }

  // The box less its gutters, the frame's thickness and the first cell's corner, in device pixels.

  get width(): number {
    return Math.floor((this.settings.width - this.gutters.x) * this.settings.ratio);
  }

  get height(): number {
    return Math.floor((this.settings.height - this.gutters.y) * this.settings.ratio);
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

  /** The fractional position at the middle of the box. */
  get middle(): Position {
    return this.toBoard(this.centre);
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
    const { x, y } = this.farCorner;
    if (point.x < 0 || point.y < 0 || point.x >= x || point.y >= y) return null;
    const { r, c } = this.positionAt(point);
    const at = { r: Math.floor(r), c: Math.floor(c) };
    return contains(this.settings, at) ? at : null;
  }

  /** `at` if all of it is in view, or else the nearest position that is. */
  nearestVisible(at: Position): Position {
    const first = this.positionAt({ x: 0, y: 0 });
    const last = this.positionAt(this.farCorner);
    return { r: clamp(at.r, first.r, last.r - 1), c: clamp(at.c, first.c, last.c - 1) };
  }

  /** Drags the board by CSS pixels. */
  panBy(dx: number, dy: number): void {
    const cells = this.settings.ratio / this.cell;
    this.moveTo({ x: this.centre.x - dx * cells, y: this.centre.y - dy * cells });
  }

  /** Zooms, holding still what is under `anchor`. */
  zoomBy(factor: number, anchor?: Point): void {
    const { ratio } = this.settings;
    const { cell, centre, farCorner } = this;
    const smallest = Math.min(this.fittedCell() / ratio, AUTO_SIZES.mouse.least);
    const size = typeof this.zoom === "number" ? this.zoom : cell / ratio;
    this.zoom = clamp(size * factor, smallest, LARGEST_CELL);
    this.settle();
    const along = (axis: "x" | "y"): number => {
      if (!anchor) return centre[axis];
      const held = centre[axis] + ((anchor[axis] - farCorner[axis] / 2) * ratio) / cell;
      return held - ((anchor[axis] - this.farCorner[axis] / 2) * ratio) / this.cell;
    };
    this.moveTo({ x: along("x"), y: along("y") });
  }

  /** Shows the whole board, or goes back to the usual size if it is already whole. */
  toggleFit(): void {
    const fit = this.overflows;
    this.zoom = null;
    if (fit && this.wantedCell() > this.fittedCell()) this.zoom = "whole";
    this.settle();
  }

  centreOn({ r, c }: Position): void {
    this.place = { r: r + 0.5, c: c + 0.5 };
    this.kept = null;
    this.settle();
  }

  /** Pans as little as puts a cell's middle `margin` cells inside the box. */
  scrollTo(at: Position, margin = 2): void {
    this.kept = { at, margin };
    this.settle();
    this.place = this.toBoard(this.centre);
  }

  /** Of the box less its gutters. */
  private get farCorner(): Point {
    return { x: this.settings.width - this.gutters.x, y: this.settings.height - this.gutters.y };
  }

  private moveTo(centre: Point): void {
    this.place = this.toBoard(centre);
    this.kept = null;
    this.settle();
    this.place = this.toBoard(this.centre);
  }

  private fittedCell(): number {
    const { width, height, ratio } = this.settings;
    const side = (box: number, cells: number): number =>
      (Math.floor(box * ratio) - 2 * this.frame) / cells;
    return Math.max(Math.floor(Math.min(side(width, this.across), side(height, this.down))), 1);
  }

  private wantedCell(): number {
    const { cellSize, ratio } = this.settings;
    const wanted = this.zoom ?? cellSize;
    if (typeof wanted === "number") return Math.max(Math.round(wanted * ratio), 1);
    const { least, usual } = AUTO_SIZES[wanted];
    const fitted = Math.min(this.fittedCell(), Math.round(LARGEST_FITTED_CELL * ratio));
    return fitted >= least * ratio ? fitted : Math.round(usual * ratio);
  }

  private fits(cells: number, box: number): boolean {
    return cells * this.cell + 2 * this.frame <= box;
  }

  /** Centres the board along an axis where it fits, and elsewhere keeps it over the box. */
  private settle(): void {
    const { gutter = 0, ratio } = this.settings;
    this.cell = this.wantedCell();
    this.gutters = { x: 0, y: 0 };
    // Twice, as the room for one scroll bar can make the other necessary.
    for (let pass = 0; pass < 2; pass++) {
      this.gutters = {
        x: this.fits(this.down, this.height) ? 0 : gutter,
        y: this.fits(this.across, this.width) ? 0 : gutter,
      };
    }
    const along = (axis: "x" | "y", cells: number, box: number): number => {
      if (this.fits(cells, box)) return cells / 2;
      let centre = this.toScreen(this.place)[axis];
      if (this.kept) {
        const target = this.toScreen(this.kept.at)[axis] + 0.5;
        const reach = Math.max(box / this.cell / 2 - this.kept.margin, 0);
        centre = clamp(centre, target - reach, target + reach);
      }
      const half = (box / 2 - this.frame - OVERSCROLL * ratio) / this.cell;
      return clamp(centre, half, cells - half);
    };
    this.centre = { x: along("x", this.across, this.width), y: along("y", this.down, this.height) };
  }
}
