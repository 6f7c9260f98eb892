import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sizeOf } from "../../board/cells";
import { SeatBadge } from "../SeatBadge";
import { MiniBoard } from "./MiniBoard";

export interface BoardPictureProps {
  /** The board's rows, with spaces between them. */
  rows: string;
  /** For each seat, the row and column that its player points at, if they are on this board. */
  cursors?: ([number, number] | null)[];
}

/** A position that illustrates something. */
export function BoardPicture({ rows, cursors }: BoardPictureProps): JSX.Element {
  const cells = useMemo(() => rows.split(" "), [rows]);
  const size = sizeOf(cells);
  const place = (index: number, count: number): string => `${(100 * (index + 0.5)) / count}%`;
  return (
    <div class="board-picture" style={{ flexGrow: size.cols }} aria-hidden="true">
      <MiniBoard cells={cells} label="">
        {cursors?.map(
          (at, seat) =>
            at && (
              <span
                key={seat}
                style={{ top: place(at[0], size.rows), left: place(at[1], size.cols) }}
              >
                <SeatBadge seat={seat} />
              </span>
            ),
        )}
      </MiniBoard>
    </div>
  );
}
