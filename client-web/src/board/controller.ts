import { signal } from "@preact/signals";
import { prepareAnnouncements } from "./announce";
import { contains, isOpen, type Position, samePosition } from "./cells";
import { Feedback } from "./feedback";
import type { Gesture, GestureTarget, Press } from "./gestures";
import type { BoardListeners, BoardModel, Ping } from "./model";
import { moveFor } from "./moves";
import { BoardState } from "./state";
import { playStyle, Surface } from "./surface";
import type { Point } from "./viewport";

export type BoardOptions = BoardModel & BoardListeners;

/** Joins the board's parts: models come in from the page, and gestures go out to it as moves. */
export class BoardController implements GestureTarget {
  readonly state: BoardState;
  readonly surface: Surface;
  /** Whether the next click or tap is a ping. */
  readonly pingArmed = signal(false);
  lastPing: Position | null = null;
  private readonly feedback: Feedback;
  private readonly playedPings: WeakSet<Ping>;
  private lastBlast: Position | null = null;
  private pressing = false;

  /** The board lives in `stage` until `lifetime` is aborted. */
  constructor(
    readonly stage: HTMLElement,
    public options: BoardOptions,
    readonly lifetime: AbortSignal,
  ) {
    this.state = new BoardState(options);
    this.feedback = new Feedback(this.state);
    this.surface = new Surface(stage, this.state, this.feedback.ripples, lifetime);
    this.playedPings = new WeakSet(options.pings);
    lifetime.addEventListener("abort", () => this.feedback.reset());
    prepareAnnouncements();
    this.goToOpening();
    this.showHighlights();
  }

  update(options: BoardOptions): void {
    const before = this.options;
    this.options = options;
    const changes = this.state.update(options);
    this.surface.configure();
    if (changes) {
      for (const change of changes) {
        this.feedback.moved(change, before);
        this.lastBlast = change.exploded[0] ?? this.lastBlast;
      }
      if (options.outcome && !before.outcome) this.end(options.outcome);
      // A race's opening arrives unasked, perhaps out of view.
      const given = !before.interactive && changes.some(({ opened }) => opened.length > 0);
      if (given && !before.cells.some((row) => /\d/.test(row))) this.goToOpening();
    } else {
      this.feedback.reset();
      this.lastPing = this.lastBlast = null;
      this.goToOpening();
    }
    if (!options.onPing) this.pingArmed.value = false;
    if (options.highlights !== before.highlights) this.showHighlights();
    this.playPings();
    this.reportPressing();
  }

  press(press: Press | null): void {
    this.state.press = this.pingArmed.value ? null : press;
    this.reportPressing();
    this.surface.redraw();
  }

  act(gesture: Gesture, at: Position): boolean {
    const { cells, pending = [], interactive, onMove, onPing } = this.options;
    if (onPing && (gesture === "altClick" || this.pingArmed.value)) {
      this.pingArmed.value = false;
      onPing(at);
      return true;
    }
    const move = interactive && moveFor({ gesture, at }, cells, pending, playStyle());
    if (!move) return false;
    if (gesture === "longPress") this.feedback.held(at);
    onMove?.(move);
    return true;
  }

  /** Follows the mouse. Null means that it has left. */
  hover(point: Point | null): void {
    const { viewport } = this.surface;
    const at = point && viewport.cellAt(point);
    if (at || this.state.hover) this.options.onPointer?.(point && at && viewport.positionAt(point));
    if (samePosition(at, this.state.hover)) return;
    this.state.hover = at;
    // A nudge of the desk doesn't take the keys' aim away: only moving to another cell does.
    if (at) this.state.byKeyboard = false;
    this.surface.redraw();
  }

  /** Moves the keyboard's cell, and shows it. */
  focusCell(at: Position): void {
    this.state.focus = at;
    this.state.byKeyboard = true;
    this.surface.viewport.scrollTo(at);
    this.surface.redraw();
    this.options.onPointer?.({ r: at.r + 0.5, c: at.c + 0.5 });
  }

  private end(outcome: "won" | "lost"): void {
    this.feedback.ended(outcome);
    // The fatal mine may be a teammate's, far out of view.
    if (outcome === "lost" && this.lastBlast) this.surface.viewport.centreOn(this.lastBlast);
  }

  private reportPressing(): void {
    const pressing = this.state.pressedCells(playStyle()).length > 0;
    if (pressing === this.pressing) return;
    this.pressing = pressing;
    this.options.onPressing?.(pressing);
  }

  private showHighlights(): void {
    const { highlights = [] } = this.options;
    this.surface.overlay.setHighlights(highlights);
    if (!highlights[0]) return;
    this.state.focus = { r: highlights[0].r, c: highlights[0].c };
    this.surface.viewport.scrollTo(this.state.focus);
  }

  private playPings(): void {
    for (const ping of this.options.pings ?? []) {
      if (this.playedPings.has(ping) || !contains(this.state.size, ping)) continue;
      this.playedPings.add(ping);
      this.lastPing = { r: ping.r, c: ping.c };
      this.surface.overlay.addPing(ping, this.options);
      this.feedback.pinged(ping);
    }
  }

  /** Puts the view and the keyboard's cell amid the open cells, if there are any. */
  private goToOpening(): void {
    const open = this.options.cells.flatMap((row, r) =>
      [...row].flatMap((symbol, c) => (isOpen(symbol) ? [{ r, c }] : [])),
    );
    const middle = open[open.length >> 1];
    if (!middle) return;
    this.state.focus = middle;
    this.surface.viewport.centreOn(middle);
  }
}
