import { t } from "../base/words";
import { distance, type Move, type Position } from "./cells";
import type { BoardModel, Highlight, Ping } from "./model";
import { seatStyle } from "./seats";
import { nameOf } from "./speech";
import type { BoardState } from "./state";
import type { Viewport } from "./viewport";

const PING_MS = 3000;
/** A resting cursor fades and drops its name after this long, so as not to hide numbers. */
const NAME_MS = 2500;
/** A cursor also fades within this many cells of the viewer's pointer, or of its own ping. */
const ELBOW_ROOM = 3;
/** The room that a hold's label needs above its cell, in CSS pixels. */
const HOLD_LABEL_RISE = 64;

export function addElement(parent: HTMLElement, className: string): HTMLElement {
  const element = document.createElement("div");
  element.className = className;
  return parent.appendChild(element);
}

/**
 * What floats above the cells: the keyboard's ring, a hold, cursors, pings and highlights. They
 * are elements, so that moving them repaints no cell.
 */
export class Overlay {
  /** Lies exactly over the cells. Its children are one cell large, and placed in cells. */
  private readonly grid: HTMLElement;
  private readonly ring: HTMLElement;
  private readonly cursors = new Map<number, HTMLElement>();
  /** One ping a seat, so that nobody can cover the board with them. */
  private readonly pings = new Map<number, { ping: Ping; marker: HTMLElement }>();
  private highlights: { at: Highlight; marker: HTMLElement }[] = [];
  private hold: { move: Move; marker: HTMLElement } | null = null;

  constructor(
    container: HTMLElement,
    private readonly viewport: Viewport,
  ) {
    this.grid = addElement(container, "board-grid");
    this.grid.ariaHidden = "true";
    this.ring = addElement(this.grid, "board-ring");
  }

  addPing(ping: Ping, model: BoardModel): void {
    this.pings.get(ping.seat)?.marker.remove();
    const marker = this.addMarker("board-ping", ping.seat);
    setName(marker, ping.seat, model);
    this.pings.set(ping.seat, { ping, marker });
    setTimeout(() => {
      marker.remove();
      if (this.pings.get(ping.seat)?.marker === marker) this.pings.delete(ping.seat);
    }, PING_MS);
  }

  setHighlights(highlights: readonly Highlight[]): void {
    for (const { marker } of this.highlights) marker.remove();
    this.highlights = highlights.map((at) => {
      const marker = addElement(this.grid, "board-highlight");
      Object.assign(marker.dataset, at);
      return { at, marker };
    });
  }

  /** Shows the move that lifting a finger will make. The finger hides the cell itself. */
  setHold(move: Move | null): void {
    if (!move) {
      this.hold?.marker.remove();
      this.hold = null;
      return;
    }
    const marker = this.hold?.marker ?? addElement(this.grid, "board-hold");
    marker.dataset.op = move.op;
    marker.dataset.label = t.value.board.onRelease[move.op];
    this.hold = { move, marker };
  }

  draw({ model, focus, byKeyboard, aim }: BoardState): void {
    const { left, top, cell, across, down, settings } = this.viewport;
    const px = (devicePixels: number): string => `${devicePixels / settings.ratio}px`;
    const { style, dataset } = this.grid;
    Object.assign(style, {
      left: px(left),
      top: px(top),
      width: px(across * cell),
      height: px(down * cell),
    });
    style.setProperty("--cell", px(cell));
    Object.assign(dataset, {
      rows: settings.rows,
      cols: settings.cols,
      transposed: settings.transposed,
    });

    if (model.drawing && !model.drawing.parentNode) this.grid.append(model.drawing);
    this.ring.hidden = !byKeyboard;
    this.place(this.ring, focus);
    for (const { at, marker } of this.highlights) this.place(marker, at);
    if (this.hold) this.place(this.hold.marker, this.hold.move);
    for (const { ping, marker } of this.pings.values()) {
      // A ping that is out of view is drawn at the edge nearest to it.
      const shown = this.viewport.nearestVisible(ping);
      marker.classList.toggle("far", distance(shown, ping) > 0.5);
      this.place(marker, shown);
    }
    this.drawCursors(model, aim);
  }

  private drawCursors(model: BoardModel, aim: Position | null): void {
    const cursors = model.cursors?.filter(({ seat }) => seat !== model.seat) ?? [];
    for (const [seat, marker] of this.cursors) {
      if (cursors.some((cursor) => cursor.seat === seat)) continue;
      marker.remove();
      this.cursors.delete(seat);
    }
    for (const cursor of cursors) {
      const marker = this.cursors.get(cursor.seat) ?? this.addMarker("board-cursor", cursor.seat);
      this.cursors.set(cursor.seat, marker);
      setName(marker, cursor.seat, model);
      const was = marker.style.translate;
      this.place(marker, cursor);
      if (marker.style.translate !== was) wake(marker);
      const ping = this.pings.get(cursor.seat)?.ping;
      const near = (at?: Position | null): boolean => !!at && distance(at, cursor) < ELBOW_ROOM;
      marker.classList.toggle("faded", near(aim) || near(ping));
    }
  }

  private addMarker(className: string, seat: number): HTMLElement {
    const marker = addElement(this.grid, className);
    marker.style.setProperty("--seat", seatStyle(seat).colour);
    marker.dataset.label = seatStyle(seat).label;
    addElement(marker, "board-name");
    return marker;
  }

  private place(marker: HTMLElement, at: Position): void {
    const { x, y } = this.viewport.toScreen(at);
    const { left, top, cell, width, height, settings } = this.viewport;
    marker.style.translate = `${x * 100}% ${y * 100}%`;
    // Near the box's far edges, a name moves to the marker's other side to stay in view.
    marker.classList.toggle("name-left", left + x * cell > width * 0.7);
    marker.classList.toggle("at-top", top + y * cell < HOLD_LABEL_RISE * settings.ratio);
    marker.classList.toggle("name-above", top + y * cell > height * 0.8);
  }
}

function setName(marker: HTMLElement, seat: number, model: BoardModel): void {
  const tag = marker.firstElementChild;
  const name = nameOf(model, seat);
  if (tag && tag.textContent !== name) tag.textContent = name;
}

function wake(cursor: HTMLElement): void {
  for (const element of [cursor, ...cursor.children]) {
    for (const earlier of element.getAnimations()) if (earlier.id === "awake") earlier.cancel();
    element.animate({ opacity: [1, 1] }, { id: "awake", duration: NAME_MS });
  }
}
