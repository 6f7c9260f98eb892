// The position on show. It follows the page's address, and the address follows it.
import { useEffect, useState } from "preact/hooks";
import { siteUrl } from "../../base/http";
import { path } from "../../base/router";
import { analysisPath, type Position, positionIn } from "../../minesweeper/analysis/position";
import { showNotice } from "../../ui/Toast";
import { analysisWords } from "./words";

const MOST_UNDOS = 500;
/** Safari refuses more than 100 changes of address in 30 seconds. */
const ADDRESS_MS = 350;

export function covered(rows: number, cols: number, mines: number): Position {
  return { cells: new Array<string>(rows).fill(".".repeat(cols)), mines };
}

function fromAddress(): Position {
  const found = positionIn(location.hash);
  if (!found && location.hash.length > 1) showNotice(analysisWords.value.brokenLink);
  return found ?? covered(9, 9, 10);
}

export interface EditedPosition {
  position: Position;
  change(to: Position): void;
  /** Absent when there is nothing to take back. */
  undo?(): void;
}

export function usePosition(): EditedPosition {
  const [{ position, earlier }, setState] = useState(() => ({
    position: fromAddress(),
    earlier: [] as Position[],
  }));
  const change = (to: Position): void =>
    setState((old) => ({
      position: to,
      earlier: [old.position, ...old.earlier].slice(0, MOST_UNDOS),
    }));

  useEffect(() => {
    const follow = (): unknown => path.peek() === "analysis" && change(fromAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    const write = (): unknown =>
      path.peek() === "analysis" &&
      history.replaceState(history.state, "", siteUrl(analysisPath(position)));
    const timer = setTimeout(write, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [position]);

  const [last, ...rest] = earlier;
  return { position, change, undo: last && (() => setState({ position: last, earlier: rest })) };
}
