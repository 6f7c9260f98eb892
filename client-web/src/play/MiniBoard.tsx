import type { JSX } from "preact";
import type { Rows } from "../board/cells";

export interface MiniBoardProps {
  /** Pass a new array when the board changes. */
  readonly cells: Rows;
  /** What a screen reader calls the picture. */
  readonly label: string;
}

/** A silent, read-only board. It is as wide as its parent, and as high as its shape needs. */
export function MiniBoard({ cells, label }: MiniBoardProps): JSX.Element {
  return (
    <pre class="mini-board" role="img" aria-label={label}>
      {cells.join("\n")}
    </pre>
  );
}
