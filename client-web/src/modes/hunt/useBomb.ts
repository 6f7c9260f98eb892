import { useEffect, useMemo, useState } from "preact/hooks";
import { announceNow } from "../../base/announce";
import { usingTouch } from "../../base/device";
import { around, type Position, samePosition } from "../../board/cells";
import type { GameProps } from "../../room/mode";
import type { BoardProps } from "../../ui/board/Board";
import { huntWords } from "./words";

const REACH = 2;

export interface Bomb {
  isUsable: boolean;
  isArmed: boolean;
  toggle(): void;
  /** While it is armed, these show its square on the board, and drop it there. */
  boardProps: Pick<BoardProps, "marks" | "onPick" | "onPointer">;
}

/** A pointer or the keyboard aims by moving. A finger aims with one tap, and drops with another. */
export function useBomb({ store, game }: GameProps, isUsable: boolean): Bomb {
  const [isArmed, setArmed] = useState(false);
  const [aim, setAim] = useState<Position | null>(null);
  const arm = (isOn: boolean): void => {
    setArmed(isOn);
    setAim(null);
  };
  useEffect(() => {
    if (!isUsable) arm(false);
  }, [isUsable]);
  const marks = useMemo(
    () => (aim ? around(game, aim, REACH).map((at) => ({ ...at, kind: "number" as const })) : []),
    [aim],
  );
  const onPointer = (at: Position | null): void => {
    const cell = at && { r: Math.floor(at.r), c: Math.floor(at.c) };
    if (!usingTouch.value && !samePosition(cell, aim)) setAim(cell);
  };
  const onPick = (at: Position): void => {
    if (usingTouch.value && !samePosition(at, aim)) setAim(at);
    else {
      store.move({ op: "bomb", ...at });
      arm(false);
    }
  };
  return {
    isUsable,
    isArmed: isArmed && isUsable,
    toggle() {
      if (!isArmed) announceNow(huntWords.value.aim);
      arm(!isArmed);
    },
    boardProps: isArmed && isUsable ? { marks, onPick, onPointer } : {},
  };
}
