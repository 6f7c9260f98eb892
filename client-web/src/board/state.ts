import {
  indexOf,
  isOpenable,
  type Position,
  type Rows,
  type Size,
  sizeOf,
  symbolAt,
} from "./cells";
import { type Change, changesBetween, ownerOf, viewerOf } from "./changes";
import type { Press } from "./gestures";
import { HOVERED, lookOf, PRESSED, withOdds } from "./look";
import type { BoardModel } from "./model";
import { cellsOpenedBy, cellsPressedBy, type PlayStyle } from "./moves";
import { wholePercent } from "./odds";

/** The page's model together with the hover, focus and pressed cells. Knows nothing of the DOM. */
export class BoardState {
  press: Press | null = null;
  /** The cell under the mouse. */
  hover: Position | null = null;
  /** The keyboard's cell. */
  focus: Position;
  /** Whether keys act on `focus`, which is then shown, rather than on `hover`. */
  byKeyboard = false;
  /** Whether the mouse has entered a cell since the page's focus last moved. */
  mouseLeads = false;
  private resting: Uint32Array;

  constructor(public model: BoardModel) {
    this.focus = middleOf(this.size);
    this.resting = restingLooks(model);
  }

  get size(): Size {
    return sizeOf(this.model.cells);
  }

  /** The cell that keys act on. */
  get aim(): Position | null {
    return this.byKeyboard ? this.focus : this.hover;
  }

  /** Takes the next model. Returns the moves since the last, or null if this is another game. */
  update(model: BoardModel): Change[] | null {
    const before = this.model;
    const { rows, cols } = this.size;
    this.model = model;
    const inputs = ["cells", "pending", "owners", "seat"] as const;
    if (inputs.some((key) => model[key] !== before[key])) this.resting = restingLooks(model);
    const reshaped = rows !== this.size.rows || cols !== this.size.cols;
    if (!reshaped && model.gameId === before.gameId) return changesBetween(before, model);
    this.press = null;
    this.focus = middleOf(this.size);
    if (reshaped) this.hover = null;
    return null;
  }

  pressedCells(style: PlayStyle): Position[] {
    const { cells, interactive } = this.model;
    return this.press && interactive ? cellsPressedBy(this.press, cells, style) : [];
  }

  /** Every cell's look, in reading order. */
  looks(style: PlayStyle): Uint32Array {
    const { cells, interactive, pending = [] } = this.model;
    const looks = this.resting.slice();
    const add = (at: Position, bit: number): void => {
      const index = indexOf(this.size, at);
      looks[index] = (looks[index] ?? 0) | bit;
    };
    this.model.odds?.flat().forEach((chance, index) => {
      if (chance !== null) looks[index] = withOdds(looks[index] ?? 0, wholePercent(chance));
    });
    const awaited = pending.flatMap((move) => cellsOpenedBy(move, cells));
    for (const at of [...awaited, ...this.pressedCells(style)]) add(at, PRESSED);
    const hover = interactive && !this.byKeyboard ? this.hover : null;
    if (hover && isOpenable(symbolAt(cells, hover))) add(hover, HOVERED);
    return looks;
  }
}

function middleOf({ rows, cols }: Size): Position {
  return { r: rows >> 1, c: cols >> 1 };
}

export function plainLooks(cells: Rows): Uint32Array {
  const { rows, cols } = sizeOf(cells);
  const looks = new Uint32Array(rows * cols);
  cells.forEach((row, r) => {
    for (let c = 0; c < cols; c++) looks[r * cols + c] = lookOf(row.charAt(c));
  });
  return looks;
}

/** Every exploded or claimed mine gets its player's badge, and so does every mark but the viewer's own. */
function restingLooks(model: BoardModel): Uint32Array {
  const looks = plainLooks(model.cells);
  if (!model.owners) return looks;
  model.cells.forEach((row, r) => {
    for (const { 0: symbol, index: c } of row.matchAll(/[F?WXCRB]/g)) {
      const seat = ownerOf(model, { r, c });
      if ("XCRB".includes(symbol) || seat !== viewerOf(model)) {
        looks[r * row.length + c] = lookOf(symbol, seat);
      }
    }
  });
  return looks;
}
