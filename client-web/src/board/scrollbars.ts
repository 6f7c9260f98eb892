import { addElement } from "./overlay";
import { clamp, type Viewport } from "./viewport";

/** In CSS pixels, as in overlay.css. */
export const SCROLLBAR_WIDTH = 11;

/** Two thumbs that show which part of a large board is in view. A mouse can drag them. */
export class Scrollbars {
  private readonly thumbs: Record<"x" | "y", HTMLElement>;

  constructor(
    parent: HTMLElement,
    private readonly viewport: Viewport,
    private readonly panBy: (dx: number, dy: number) => void,
  ) {
    this.thumbs = { x: this.addThumb(parent, "x"), y: this.addThumb(parent, "y") };
  }

  draw(): void {
    for (const axis of ["x", "y"] as const) {
      const { start, share } = this.visiblePart(axis);
      const thumb = this.thumbs[axis];
      thumb.hidden = share >= 1;
      thumb.style.setProperty("--start", `${clamp(start, 0, 1 - share) * 100}%`);
      thumb.style.setProperty("--share", `${share * 100}%`);
    }
  }

  /** As fractions of the board's length. */
  private visiblePart(axis: "x" | "y"): { start: number; share: number } {
    const { left, top, width, height, across, down, cell } = this.viewport;
    const [offset, box, cells] = axis === "x" ? [left, width, across] : [top, height, down];
    return { start: -offset / (cells * cell), share: box / (cells * cell) };
  }

  private addThumb(parent: HTMLElement, axis: "x" | "y"): HTMLElement {
    const thumb = addElement(parent, `board-thumb ${axis}`);
    let last = 0;
    thumb.onpointerdown = (event) => {
      event.stopPropagation();
      thumb.setPointerCapture(event.pointerId);
      last = event[axis];
    };
    thumb.onpointermove = (event) => {
      if (!thumb.hasPointerCapture(event.pointerId)) return;
      const distance = (last - event[axis]) / this.visiblePart(axis).share;
      last = event[axis];
      this.panBy(axis === "x" ? distance : 0, axis === "y" ? distance : 0);
    };
    return thumb;
  }
}
