// One board of a replay, with the highlights and odds that explain the coming move.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Rows, symbolAt } from "../../board/cells";
import type { Highlight } from "../../board/model";
import type { Outlook, RecordedMove } from "../../generated/protocol";
import { Board } from "../../ui/board/Board";
import { explanationNow } from "./MoveNote";
import { usePointerLayer } from "./pointerLayer";
import type { ReviewProps, ReviewStore } from "./store";

/** The step of a proof that is on show, and the coming move unless that step settles its cell. */
function highlightsOf(move: RecordedMove | undefined, proof: readonly Highlight[]): Highlight[] {
  if (!move || move.op === "undo") return [];
  const isSettled = proof.some(
    ({ r, c, kind }) => r === move.r && c === move.c && (kind === "safe" || kind === "mine"),
  );
  return isSettled ? [...proof] : [...proof, { r: move.r, c: move.c, kind: "guess" }];
}

/** The previous odds stay until the next arrive, but only on cells that are still covered. */
function oddsOn(cells: Rows, { p }: Outlook): Outlook["p"] {
  const isCovered = (r: number, c: number): boolean => ".F?W".includes(symbolAt(cells, { r, c }));
  return p.map((row, r) => row.map((chance, c) => (isCovered(r, c) ? chance : null)));
}

/** The board, with the wrong flags that the coming chord trusts crossed out. */
function cellsNow(store: ReviewStore): Rows {
  const rows = [...store.playback.frame.value.cells];
  for (const [r, c] of explanationNow(store)?.wrong_flags ?? []) {
    rows[r] = `${rows[r]?.slice(0, c)}W${rows[r]?.slice(c + 1)}`;
  }
  return rows;
}

interface ReplayBoardProps extends ReviewProps {
  proof: readonly Highlight[] | undefined;
}

export function ReplayBoard({ store, proof }: ReplayBoardProps): JSX.Element {
  const { record, playback } = store;
  const { owners, tallies } = playback.frame.value;
  const cells = useComputed(() => cellsNow(store)).value;
  const move = record.moves[playback.step.value];
  const highlights = useMemo(() => highlightsOf(move, proof ?? []), [move, proof]);
  const outlook = store.showsOdds.value ? store.outlook.value : null;
  const odds = useMemo(() => (outlook ? oddsOn(cells, outlook) : undefined), [cells, outlook]);
  const pointer = usePointerLayer(store);
  const isShared =
    record.seat === null ? record.players.length > 1 : record.standings?.[0]?.team !== undefined;
  const cursors = [...tallies].map(([seat, { last }]) => ({
    seat,
    r: last.r + 0.5,
    c: last.c + 0.5,
  }));
  return (
    <div class="replay-board" style={{ "--rows": record.rows, "--cols": record.cols }}>
      <Board
        gameId={`${record.id} ${playback.jumps.value}`}
        cells={cells}
        interactive={false}
        seat={null}
        owners={isShared ? owners : undefined}
        names={new Map(record.players.map(({ seat }) => [seat, store.nameOf(seat)]))}
        cursors={isShared ? cursors : undefined}
        highlights={highlights}
        odds={odds}
        drawing={pointer}
      />
    </div>
  );
}
