import type { Move, Position, Rows } from "./cells";
import type { Gesture } from "./gestures";

/** Who last changed each cell: a seat, keyed by `r * cols + c`. */
export type Owners = ReadonlyMap<number, number>;

/** Another player's pointer, at a fractional position. */
export interface Cursor extends Position {
  readonly seat: number;
}

/** A player's "look here" on a cell. */
export interface Ping extends Position {
  readonly seat: number;
}

/** A cell to draw the eye to. Each kind has a shape of its own as well as a colour. */
export interface Highlight extends Position {
  readonly kind:
    | "safe"
    | "mine"
    | "guess"
    | "number"
    | "other-number"
    | "shared"
    | "asked"
    | "known-safe"
    | "known-mine";
}

/**
 * What the board shows. It finds what changed by comparing one model with the next, and derives
 * animation, sound and speech from that, so the page never has to describe a change.
 */
export interface BoardModel {
  /** A new id replaces the board without animation, sound or speech. */
  readonly gameId: string;
  /** The confirmed board with unanswered marks laid over it. Pass a new array when it changes. */
  readonly cells: Rows;
  /** All unanswered moves. The cells of reveals and chords stay pressed while they are listed. */
  readonly pending?: readonly Move[];
  /** Whether moves are allowed. Panning, zooming and reading cells always are. */
  readonly interactive: boolean;
  /** Set when this board is decided. Plays the ending; announcing it is up to the page. */
  readonly outcome?: "won" | "lost" | null;
  /** The viewer's seat, or null for a spectator. */
  readonly seat?: number | null;
  /** Only for a board with several players. Read when `cells` changes, so it may be mutated. */
  readonly owners?: Owners;
  /** Players' names by seat, for cursors, pings and speech. */
  readonly names?: ReadonlyMap<number, string>;
  readonly cursors?: readonly Cursor[];
  /** The latest pings, the viewer's own included. Each object is played once. */
  readonly pings?: readonly Ping[];
  /** Pass a new array only when they change: the view and the keyboard then go to the first. */
  readonly highlights?: readonly Highlight[];
  /** Drawn as highlights are, but the view and the keyboard stay where they are. */
  readonly marks?: readonly Highlight[];
  /** An element of the page's, to be laid over the cells for as long as the board lasts. */
  readonly drawing?: Element;
  /** Never stand it upright, as a phone does with other wide boards. */
  readonly keepsShape?: boolean;
  /** A heat map: each covered cell's chance of being a mine, by row. */
  readonly odds?: readonly (readonly (number | null)[])[];
}

/** What the player asks of the page. */
export interface BoardListeners {
  readonly onMove?: (move: Move) => void;
  /** For a board that is edited and not played: it gets every gesture, and says what changed. */
  readonly onPick?: (at: Position, gesture: Gesture) => void;
  /** The fractional position of the pointer or keyboard focus, or null. Not throttled. */
  readonly onPointer?: (at: Position | null) => void;
  /** Leave it out where pings aren't allowed, and the ways to ask for one disappear. */
  readonly onPing?: (at: Position) => void;
  /** The restart key (F2). Pass it only where restarting at once is safe. */
  readonly onRestart?: () => void;
  /** The pause key. */
  readonly onPause?: () => void;
  /** Whether the player is holding cells down, for the face button. */
  readonly onPressing?: (pressing: boolean) => void;
}
