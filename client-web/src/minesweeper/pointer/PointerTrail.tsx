import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameRecord } from "../../generated/protocol";
import { CELL_PIXELS, type Point, trailOf } from "./path";
import "./pointer.css";

const TRAIL_MS = 1_000;

interface TrailProps {
  record: GameRecord;
  /** On the game's clock. At the game's end, the whole path is drawn. */
  ms: number;
  /** Whether the board's rows run down the screen. */
  isTurned?: boolean;
}

/** The pointer with its last second behind it, for a box that lies exactly over the cells. */
export function PointerTrail({ record, ms, isTurned }: TrailProps): JSX.Element | null {
  const path = record.pointer;
  const toMs = Math.min(ms, record.ms);
  const isWhole = toMs === record.ms;
  const onScreen = (x: number, y: number): number[] => (isTurned ? [y, x] : [x, y]);
  const points = useMemo(() => {
    const trail = trailOf(path ?? [], isWhole ? 0 : toMs - TRAIL_MS, toMs);
    return trail.map(([, x, y]: Point) => onScreen(x + 0.5, y + 0.5).join());
  }, [path, toMs, isTurned]);
  if (points.length === 0) return null;
  const box = onScreen(record.cols * CELL_PIXELS, record.rows * CELL_PIXELS).join(" ");
  const line = points.join(" ");
  return (
    <svg class="pointer-trail" viewBox={`0 0 ${box}`} data-whole={isWhole} aria-hidden="true">
      {!isWhole && <polyline class="edge" points={line} />}
      <polyline points={line} />
      <path d="M0 0v11l3-2.7 2 4.5 2-.9-2-4.4h4z" transform={`translate(${points.at(-1)})`} />
    </svg>
  );
}
