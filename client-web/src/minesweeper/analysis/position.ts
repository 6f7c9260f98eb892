// A position for the analysis board, and its forms: as text, and in the page's address.
import { request } from "../../base/http";
import { asViewer } from "../../base/identity";
import { type Position as Place, type Rows, sizeOf } from "../../board/cells";
import type { PositionAnalysis } from "../../generated/protocol";

export interface Position {
  cells: Rows;
  /** On the whole board. Without it, the server takes a likely count. */
  mines?: number;
}

/** JSMinesweeper's form. Unlike a dot, its H survives at the end of a link in a chat. */
export function textOf({ cells, mines }: Position): string {
  const { rows, cols } = sizeOf(cells);
  const heading = [cols, rows, mines].filter((part) => part !== undefined).join("x");
  const body = cells.join("\n").replace(/[.?]/g, "H").replaceAll("*", "X");
  return `${heading}\n${body}`;
}

/** It is in the fragment, which no proxy limits or logs. */
export function analysisPath(position: Position): string {
  return `analysis#${textOf(position).replaceAll("\n", "-")}`;
}

/** Null unless the fragment holds a whole position. What follows it, such as a full stop, is dropped. */
export function positionIn(hash: string): Position | null {
  const parts = /^#(\d+)X(\d+)(?:X(\d{1,4}|10000))?((?:-[0-8HFXW]+)+)/.exec(hash.toUpperCase());
  if (!parts) return null;
  const [, cols, rows, mines, body = ""] = parts;
  const cells = body.slice(1).replaceAll("H", ".").split("-");
  const isSide = (length: number, said?: string): boolean =>
    length === Number(said) && length >= 2 && length <= 100;
  const isWhole = isSide(cells.length, rows) && cells.every((row) => isSide(row.length, cols));
  return isWhole ? { cells, mines: mines ? Number(mines) : undefined } : null;
}

/** `asked` is the cell to prove. */
export function analyse({ cells, mines }: Position, asked?: Place): Promise<PositionAnalysis> {
  const path = asked ? `analysis?r=${asked.r}&c=${asked.c}` : "analysis";
  return asViewer((token) => request(path, { body: { view: cells, mines }, token }));
}

/** The server reads it, so that the page, the API and `analyze` all take the same text. */
export async function readPosition(body: Blob): Promise<Position> {
  const read = await asViewer((token) => request<PositionAnalysis>("analysis", { body, token }));
  return { cells: read.view, mines: read.mines_assumed ? undefined : read.mines };
}
