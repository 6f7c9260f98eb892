import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pixelRatio } from "../../base/device";
import { type Rows, sizeOf } from "../../board/cells";
import { Painter } from "../../board/painter";
import { plainLooks } from "../../board/state";
import { themedArt } from "../../board/surface";
import "./board.css";

export interface MiniBoardProps {
  /** Pass a new array when the board changes. */
  readonly cells: Rows;
  /** What a screen reader calls the picture. */
  readonly label: string;
  /** Put in a box of the same size as the cells. */
  readonly children?: ComponentChildren;
}

/**
 * A silent, read-only board. It is as wide as its parent and as high as its shape needs; give
 * `.mini-board` a `height` or `max-height` and it fits that too.
 */
export function MiniBoard({ cells, label, children }: MiniBoardProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  const [box, setBox] = useState<DOMRectReadOnly>();
  const { rows, cols } = sizeOf(cells);
  const art = themedArt.value;
  const ratio = pixelRatio.value;
  const side = box ? Math.min(box.width / cols, box.height / rows) : 0;
  // The allowance is for a height that layout has rounded down.
  const cell = Math.max(Math.floor(side * ratio + 0.02), 1);
  const [width, height] = [cols * cell, rows * cell];

  useLayoutEffect(() => {
    if (!canvas.current?.parentElement) return;
    painter.current = new Painter(canvas.current);
    const observer = new ResizeObserver(([entry]) => setBox(entry?.contentRect));
    observer.observe(canvas.current.parentElement);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!box) return;
    const grid = { left: 0, top: 0, frame: 0, across: cols, down: rows, transposed: false };
    painter.current?.paint(art, { width, height, cell, ...grid }, plainLooks(cells));
  }, [cells, art, box, cell]);

  const size = { width: `${width / ratio}px`, height: `${height / ratio}px` };
  return (
    <div
      class="mini-board"
      role="img"
      aria-label={label}
      style={{ aspectRatio: `${cols}/${rows}` }}
    >
      <canvas ref={canvas} style={size} />
      {children && <div style={size}>{children}</div>}
    </div>
  );
}
