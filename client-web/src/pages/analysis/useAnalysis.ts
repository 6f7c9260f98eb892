import { useEffect, useState } from "preact/hooks";
import { asFailure } from "../../base/format";
import type { Failure } from "../../base/http";
import type { Position as Place } from "../../board/cells";
import type { PositionAnalysis } from "../../generated/protocol";
import { analyse, type Position } from "../../minesweeper/analysis/position";
import { withFaultInWords } from "../../minesweeper/layout/faults";

/** Quick edits make one request, which keeps them within the server's rate. */
const SETTLE_MS = 120;

export interface Analysed {
  /** The latest answer, which may be about an earlier position. */
  answer?: PositionAnalysis;
  /** Whether the answer is about this position. */
  isCurrent: boolean;
  /** Whether its steps are about the cell that was asked for, too. */
  hasProof: boolean;
  failure?: Failure;
  retry(): void;
}

interface Outcome {
  position?: Position;
  asked?: Place;
  answer?: PositionAnalysis;
  failure?: Failure;
}

/** Asks again whenever the position or the cell to prove changes, and drops late answers. */
export function useAnalysis(position: Position, asked: Place | undefined): Analysed {
  const [outcome, setOutcome] = useState<Outcome>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let isWanted = true;
    const ask = (): unknown =>
      analyse(position, asked)
        .catch(withFaultInWords)
        .then(
          (answer) => isWanted && setOutcome({ position, asked, answer }),
          (error) => isWanted && setOutcome({ failure: asFailure(error) }),
        );
    const timer = setTimeout(ask, SETTLE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [position, asked, round]);
  const isCurrent = outcome.position === position;
  return {
    answer: outcome.answer,
    isCurrent,
    hasProof: isCurrent && outcome.asked === asked,
    failure: outcome.failure,
    retry: () => setRound(round + 1),
  };
}
