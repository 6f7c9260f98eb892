import { indexOf, isOpen, type Position, samePosition, sizeOf } from "./cells";
import type { BoardModel } from "./model";

/** What one player did between two models. */
export interface Change {
  /** Undefined where the page doesn't say who. */
  readonly seat: number | undefined;
  readonly own: boolean;
  readonly opened: Position[];
  readonly exploded: Position[];
  readonly flagged: Position[];
  /** Flags and question marks taken away, and flags made question marks. */
  readonly unflagged: Position[];
}

/** Who last changed a cell. The viewer's unanswered marks aren't in `owners` yet. */
export function ownerOf(model: BoardModel, at: Position): number | undefined {
  const own = !model.owners || model.pending?.some((move) => samePosition(move, at));
  return own ? viewerOf(model) : model.owners?.get(indexOf(sizeOf(model.cells), at));
}

/** The viewer's seat. A page that never mentions seats has one player, in seat 0. */
export function viewerOf({ seat = 0 }: BoardModel): number | undefined {
  return seat ?? undefined;
}

/** The moves between two models of one game, leaving out claims and what the end of a game uncovers. */
export function changesBetween(before: BoardModel, after: BoardModel): Change[] {
  const changes = new Map<number | undefined, Change>();
  after.cells.forEach((row, r) => {
    const old = before.cells[r] ?? "";
    if (row === old) return;
    for (let c = 0; c < row.length; c++) {
      if (row[c] === old[c]) continue;
      const kind = kindOf(row.charAt(c), Boolean(after.outcome));
      if (!kind) continue;
      const seat = ownerOf(after, { r, c });
      let change = changes.get(seat);
      if (!change) {
        const own = seat !== undefined && seat === viewerOf(after);
        change = { seat, own, opened: [], exploded: [], flagged: [], unflagged: [] };
        changes.set(seat, change);
      }
      change[kind].push({ r, c });
    }
  });
  return [...changes.values()];
}

function kindOf(symbol: string, over: boolean): Exclude<keyof Change, "seat" | "own"> | null {
  if (isOpen(symbol)) return "opened";
  if (symbol === "X") return "exploded";
  if (over || "*WCRB".includes(symbol)) return null;
  return symbol === "F" ? "flagged" : "unflagged";
}
