import type { JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { theme } from "../../base/prefs";
import { type Position, type Rows, sizeOf } from "../../board/cells";
import type { BoardController } from "../../board/controller";
import type { Cursor, Ping } from "../../board/model";
import { PALETTES } from "../../board/palettes";
import { turned } from "../../board/turned";
import { clamp } from "../../board/viewport";
import { seatColour } from "../SeatBadge";

interface MinimapProps {
  board: BoardController;
  cells: Rows;
  players: readonly Cursor[];
  pings: readonly Ping[];
  onPan(): void;
}

/** The whole board at a pixel a cell. Pressing or dragging on it moves the view. */
export function Minimap({ board, cells, players, pings, onPan }: MinimapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const { surface } = board;
  const { viewport } = surface;
  const { rows, cols } = sizeOf(cells);
  const [across, down] = turned.value ? [rows, cols] : [cols, rows];

  const painted = useRef<{ key: string; cells: Rows }>(undefined);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    const { open, shade, flag, danger } = PALETTES[theme.value];
    const key = [theme.value, across, down, turned.value].join();
    const before = painted.current?.key === key ? painted.current.cells : [];
    cells.forEach((row, r) => {
      if (row === before[r]) return;
      for (const { 0: run, index: c } of row.matchAll(/\d+|[.?]+|F+|./g)) {
        pen.fillStyle = /\d/.test(run)
          ? open
          : /[.?]/.test(run)
            ? shade
            : run[0] === "F"
              ? flag
              : danger;
        if (turned.value) pen.fillRect(r, c, 1, run.length);
        else pen.fillRect(c, r, run.length, 1);
      }
    });
    painted.current = { key, cells };
  }, [cells, theme.value, turned.value]);

  useLayoutEffect(() => {
    const showView = (): void => {
      const { left, top, width, height, cell } = viewport;
      const share = (pixels: number, count: number): string =>
        `${clamp(pixels / cell / count, 0, 1) * 100}%`;
      const [x, y] = [viewport.across, viewport.down];
      const insets = [
        share(-top, y),
        share(x * cell + left - width, x),
        share(y * cell + top - height, y),
        share(-left, x),
      ];
      frame.current?.style.setProperty("inset", insets.join(" "));
    };
    showView();
    surface.onDrawn = showView;
    return () => {
      surface.onDrawn = undefined;
    };
  }, []);

  const panTo = ({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): void => {
    const box = currentTarget.getBoundingClientRect();
    const x = ((clientX - box.left) / box.width) * across - 0.5;
    const y = ((clientY - box.top) / box.height) * down - 0.5;
    surface.stopGliding();
    viewport.centreOn(viewport.toBoard({ x, y }));
    surface.redraw();
  };
  const place = (at: Position & { seat: number }, offset: number): Record<string, string> => {
    const { x, y } = turned.value ? { x: at.r, y: at.c } : { x: at.c, y: at.r };
    const [left, top] = [(x + offset) / across, (y + offset) / down];
    return { ...seatColour(at.seat), left: `${left * 100}%`, top: `${top * 100}%` };
  };
  return (
    <div class="minimap-box" aria-hidden="true">
      <div
        class="minimap"
        style={{ "--shape": across / down }}
        onPointerDown={(event) => {
          // The board keeps the focus, and with it the keys.
          event.preventDefault();
          event.currentTarget.setPointerCapture(event.pointerId);
          onPan();
          panTo(event);
        }}
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && panTo(event)
        }
      >
        <canvas ref={canvas} width={across} height={down} />
        <div ref={frame} class="minimap-view" />
        {players.map((at) => (
          <i key={at.seat} style={place(at, 0)} />
        ))}
        {pings.map((ping) => (
          <b key={ping} style={place(ping, 0.5)} />
        ))}
      </div>
    </div>
  );
}
