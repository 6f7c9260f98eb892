import { computed, effect, signal } from "@preact/signals";
import { coarsePointer, pixelRatio, portrait } from "../base/device";
import { motion, prefs, theme } from "../base/prefs";
import { minesweeperArt } from "./art";
import type { PlayStyle } from "./moves";
import { Overlay } from "./overlay";
import { Painter } from "./painter";
import { PALETTES } from "./palettes";
import type { Ripples } from "./ripples";
import { SCROLLBAR_WIDTH, Scrollbars } from "./scrollbars";
import type { BoardState } from "./state";
import { turned } from "./turned";
import { type Point, Viewport, type ViewportSettings } from "./viewport";

/** After a flick, the board's speed falls to 1/e in this time. */
const GLIDE_MS = 220;
/** In CSS pixels a millisecond. */
const SLOWEST_GLIDE = 0.08;

export const themedArt = computed(() => minesweeperArt(PALETTES[theme.value]));

export function playStyle(): PlayStyle {
  return {
    questionMarks: prefs.questionMarks.value,
    chordOnClick: prefs.chordOnClick.value,
    chordOnDoubleClick: prefs.chordOnDoubleClick.value,
    flagMode: prefs.flagMode.value,
  };
}

/**
 * The board on the screen: its canvas and overlay, sized to the container and drawn once a frame.
 */
export class Surface {
  readonly viewport: Viewport;
  /** Whether the board is zoomed or larger than its box, so that zoom buttons have a use. */
  readonly navigable = signal(false);
  /** Called after each frame, by which the view may have moved. */
  onDrawn: (() => void) | undefined;
  private readonly canvas = document.createElement("canvas");
  private readonly painter = new Painter(this.canvas);
  readonly overlay: Overlay;
  private readonly scrollbars: Scrollbars;
  private box: { width: number; height: number };
  private art = themedArt.value;
  private frame = 0;
  private glide: { velocity: Point; ms: number } | null = null;

  constructor(
    container: HTMLElement,
    private readonly state: BoardState,
    private readonly ripples: Ripples,
    lifetime: AbortSignal,
  ) {
    this.box = { width: container.clientWidth, height: container.clientHeight };
    this.viewport = new Viewport(this.settings());
    this.canvas.ariaHidden = "true";
    container.append(this.canvas);
    this.overlay = new Overlay(container, this.viewport);
    this.scrollbars = new Scrollbars(container, this.viewport, (dx, dy) => this.panBy(dx, dy));

    this.canvas.addEventListener("contextrestored", () => {
      this.painter.invalidate();
      this.redraw();
    });
    const observer = new ResizeObserver(([entry]) => {
      this.box = entry?.contentRect ?? this.box;
      this.configure();
      // The frame's callbacks have run, so waiting for the next would show a stale size.
      this.draw();
    });
    observer.observe(container);
    const stopFollowingPrefs = effect(() => {
      container.dataset.motion = String(motion.value);
      this.art = themedArt.value;
      this.configure();
    });
    lifetime.addEventListener("abort", () => {
      observer.disconnect();
      stopFollowingPrefs();
      cancelAnimationFrame(this.frame);
      container.replaceChildren();
      turned.value = false;
    });
  }

  /** Fits the view to the state's board, the box and the preferences. */
  configure(): void {
    const settings = this.settings();
    this.viewport.configure(settings);
    turned.value = settings.transposed;
    this.redraw();
  }

  panBy(dx: number, dy: number): void {
    this.viewport.panBy(dx, dy);
    this.redraw();
  }

  zoomBy(factor: number, anchor?: Point): void {
    this.viewport.zoomBy(factor, anchor);
    this.redraw();
  }

  fling(velocity: Point): void {
    if (motion.value && this.viewport.overflows) this.glide = { velocity, ms: performance.now() };
    this.redraw();
  }

  /** Returns whether the board was gliding. */
  stopGliding(): boolean {
    const gliding = this.glide !== null;
    this.glide = null;
    return gliding;
  }

  redraw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
      this.navigable.value = this.viewport.overflows || this.viewport.zoomed;
    });
  }

  private settings(): ViewportSettings {
    const { rows, cols } = this.state.size;
    const chosen = prefs.cellSize.value;
    const { seat, outcome, keepsShape } = this.state.model;
    const byFinger = outcome || seat === null ? "glance" : "finger";
    const byMouse = seat === null ? "whole" : "mouse";
    const auto = coarsePointer.value ? byFinger : byMouse;
    const upright = prefs.transpose.value && coarsePointer.value && portrait.value;
    return {
      rows,
      cols,
      width: this.box.width,
      height: this.box.height,
      ratio: pixelRatio.value,
      // A finger goes through the scroll bars, so they can lie on the cells.
      gutter: coarsePointer.value ? 0 : SCROLLBAR_WIDTH,
      transposed: upright && cols > rows && !keepsShape,
      cellSize: chosen === "auto" ? auto : chosen,
    };
  }

  private draw(): void {
    const nowMs = performance.now();
    this.advanceGlide(nowMs);

    const { state, viewport, ripples } = this;
    const { width, height, left, top, cell, frame, across, down } = viewport;
    const { ratio, transposed } = viewport.settings;
    this.canvas.style.width = `${width / ratio}px`;
    this.canvas.style.height = `${height / ratio}px`;
    this.painter.paint(
      this.art,
      { width, height, left, top, cell, frame, across, down, transposed },
      state.looks(playStyle()),
      ripples.washes(state.size, nowMs),
    );
    this.overlay.draw(state);
    this.scrollbars.draw();
    this.onDrawn?.();
    if (ripples.active || this.glide) this.redraw();
  }

  private advanceGlide(nowMs: number): void {
    if (!this.glide) return;
    const { velocity, ms } = this.glide;
    const { left, top } = this.viewport;
    const kept = Math.exp((ms - nowMs) / GLIDE_MS);
    this.viewport.panBy(velocity.x * GLIDE_MS * (1 - kept), velocity.y * GLIDE_MS * (1 - kept));
    const blocked = nowMs - ms > 8 && left === this.viewport.left && top === this.viewport.top;
    const next = { x: velocity.x * kept, y: velocity.y * kept };
    const spent = blocked || Math.hypot(next.x, next.y) < SLOWEST_GLIDE;
    this.glide = spent ? null : { velocity: next, ms: nowMs };
  }
}
