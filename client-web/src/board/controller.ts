import { signal } from "@preact/signals";
import { prepareAnnouncements } from "../base/announce";
import { contains, isOpen, type Move, type Position, samePosition } from "./cells";
import { Feedback } from "./feedback";
import type { Gesture, GestureTarget, Press } from "./gestures";
import type { BoardListeners, BoardModel, Ping } from "./model";
import { moveFor, wastedMove } from "./moves";
import { BoardState } from "./state";
import { playStyle, Surface } from "./surface";
import type { Point } from "./viewport";

/** The numbers that prove a hint are seldom more cells from it than this. */
const PROOF_MARGIN = 3.5;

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

  /** The board lives in `container` until `lifetime` is aborted. */
  constructor(
    readonly container: HTMLElement,
    public options: BoardOptions,
    readonly lifetime: AbortSignal,
  ) {
    this.state = new BoardState(options);
    this.feedback = new Feedback(this.state);
    this.surface = new Surface(container, this.state, this.feedback.ripples, lifetime);
    this.playedPings = new WeakSet(options.pings);
    lifetime.addEventListener("abort", () => this.feedback.reset());
    prepareAnnouncements();
    this.goToOpening();
    this.showHighlights(true);
  }

  update(options: BoardOptions): void {
    const before = this.options;
    this.options = options;
    const changes = this.state.update(options);
    this.surface.configure();
    if (changes) {
      for (const change of options.onPick ? [] : changes) {
        this.feedback.moved(change, before);
        this.lastBlast = change.exploded[0] ?? this.lastBlast;
      }
      if (options.outcome && !before.outcome) this.end(options.outcome);
      // Cells that the server opens at the start may be out of view.
      const given =
        !before.interactive && !options.onPick && changes.some(({ opened }) => opened.length > 0);
      if (given && !before.cells.some((row) => /\d/.test(row))) this.goToOpening();
    } else {
      this.feedback.reset();
      this.lastPing = this.lastBlast = null;
      this.goToOpening();
    }
    if (!options.onPing) this.pingArmed.value = false;
    const areNew = options.highlights !== before.highlights;
    if (areNew || options.marks !== before.marks) this.showHighlights(areNew);
    this.playPings();
    this.showHold();
    this.reportPressing();
  }

  press(press: Press | null): void {
    if (!press && !this.state.press) return;
    this.state.press = this.pingArmed.value ? null : press;
    this.showHold();
    this.reportPressing();
    this.surface.redraw();
  }

  moveOf(gesture: Gesture, at: Position): Move | null {
    const { cells, pending = [], interactive } = this.options;
    return interactive ? moveFor({ gesture, at }, cells, pending, playStyle()) : null;
  }

  act(gesture: Gesture, at: Position): boolean {
    const { cells, pending = [], interactive, onMove, onPing, onPick } = this.options;
    if (onPick) {
      onPick(at, gesture);
      return true;
    }
    if (onPing && (gesture === "altClick" || this.pingArmed.value)) {
      this.pingArmed.value = false;
      onPing(at);
      return true;
    }
    if (!interactive || gesture === "altClick") return false;
    const move = this.moveOf(gesture, at);
    onMove?.(move ?? wastedMove({ gesture, at }, cells, pending, playStyle()));
    return move !== null;
  }

  /** Follows the mouse. Null means that it has left. */
  hover(point: Point | null): void {
    const { viewport } = this.surface;
    const at = point && viewport.cellAt(point);
    if (at || this.state.hover) this.options.onPointer?.(point && at && viewport.positionAt(point));
    if (samePosition(at, this.state.hover)) return;
    this.state.hover = at;
    // Keys go back to the hovered cell only when the mouse enters another cell, not when it is
    // bumped.
    if (at) {
      this.state.byKeyboard = false;
      this.state.mouseLeads = true;
    }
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

  private showHold(): void {
    const { press } = this.state;
    const held = press?.gesture === "longPress";
    this.surface.overlay.setHold(held ? this.moveOf(press.gesture, press.at) : null);
  }

  private reportPressing(): void {
    const pressing = this.state.pressedCells(playStyle()).length > 0;
    if (pressing === this.pressing) return;
    this.pressing = pressing;
    this.options.onPressing?.(pressing);
  }

  private showHighlights(goesThere: boolean): void {
    const { highlights = [], marks = [] } = this.options;
    this.surface.overlay.setHighlights([...highlights, ...marks]);
    if (!goesThere || !highlights[0]) return;
    this.state.focus = { r: highlights[0].r, c: highlights[0].c };
    this.surface.viewport.scrollTo(this.state.focus, PROOF_MARGIN);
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

  /** Puts the view and the keyboard's cell among the open cells, or on a lost game's blast. */
  private goToOpening(): void {
    const { cells, outcome } = this.options;
    const blewUp = outcome === "lost" && cells.some((row) => row.includes("X"));
    const open = cells.flatMap((row, r) =>
      [...row].flatMap((symbol, c) =>
        (blewUp ? symbol === "X" : isOpen(symbol)) ? [{ r, c }] : [],
      ),
    );
    const middle = open[open.length >> 1];
    if (!middle) return;
    this.state.focus = middle;
    this.surface.viewport.centreOn(middle);
  }
}
