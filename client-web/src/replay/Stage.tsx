// The boards of a replay: one that can be explored, or a race's side by side.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Rows, symbolAt } from "../board/cells";
import type { Highlight } from "../board/model";
import type { GameRecord, Outlook, Seat } from "../generated/protocol";
import { t } from "../i18n";
import { Board } from "../play/Board";
import { MiniBoard } from "../play/MiniBoard";
import { highlightReason } from "../review/reason";
import { percent } from "../ui/format";
import { Icon } from "../ui/Icon";
import { SeatBadge, seatColour } from "../ui/SeatBadge";
import { showFailure } from "../ui/Toast";
import { reasonsNow } from "./MoveNote";
import { frameAt } from "./track";
import type { Viewing, ViewingProps } from "./viewing";
import { replayWords } from "./words";

export function Stage({ viewing }: ViewingProps): JSX.Element {
  return viewing.sideBySide.value ? <Wall viewing={viewing} /> : <OneBoard viewing={viewing} />;
}

/** The coming move, and the proof of what could be known about it. */
function highlightsNow(viewing: Viewing): Highlight[] {
  const move = viewing.record.moves[viewing.playback.step.value];
  if (!move || move.op === "undo") return [];
  const [main, ...others] = reasonsNow(viewing).map(highlightReason);
  const marks: Highlight[] = [
    ...(main ?? []),
    // Two proofs at once would be a tangle.
    ...others.flatMap((proof) => proof.slice(0, 1)),
  ];
  const isMarked = marks.some(({ r, c, kind }) => r === move.r && c === move.c && kind === "safe");
  return isMarked ? marks : [...marks, { r: move.r, c: move.c, kind: "guess" }];
}

/** While the next odds are on their way the last stay, but only on cells that are still covered. */
function oddsOn(cells: Rows, { p }: Outlook): Outlook["p"] {
  const isCovered = (r: number, c: number): boolean => ".F?".includes(symbolAt(cells, { r, c }));
  return p.map((row, r) => row.map((chance, c) => (isCovered(r, c) ? chance : null)));
}

function OneBoard({ viewing }: ViewingProps): JSX.Element {
  const { record, playback } = viewing;
  const { cells, owners, tallies } = playback.frame.value;
  const highlights = useComputed(() => highlightsNow(viewing)).value;
  const outlook = viewing.heat.value ? viewing.outlook.value : null;
  const odds = useMemo(() => (outlook ? oddsOn(cells, outlook) : undefined), [cells, outlook]);
  const isShared = record.seat === null && record.players.length > 1;
  const cursors = [...tallies].map(([seat, { last }]) => ({
    seat,
    r: last.r + 0.5,
    c: last.c + 0.5,
  }));
  return (
    <div class="replay-board" style={{ "--rows": record.rows, "--cols": record.cols }}>
      <Board
        gameId={`${record.id} ${playback.leaps.value}`}
        cells={cells}
        interactive={false}
        seat={null}
        owners={isShared ? owners : undefined}
        names={new Map(record.players.map(({ seat }) => [seat, viewing.nameOf(seat)]))}
        cursors={isShared ? cursors : undefined}
        highlights={highlights}
        odds={odds}
      />
    </div>
  );
}

function Wall({ viewing }: ViewingProps): JSX.Element {
  const seats = [...viewing.wall.value].sort((a, b) => a - b);
  const { rows, cols } = viewing.record;
  const fitting = Math.ceil(Math.sqrt((seats.length * 1.6 * rows) / cols));
  // Rows of equal length: four boards are two and two, not three and one.
  const across = Math.ceil(seats.length / Math.ceil(seats.length / fitting));
  return (
    <div class="replay-wall" style={{ "--across": across || 1 }}>
      {seats.map((seat) => {
        const record = viewing.records.value.get(seat);
        return record && <Tile key={seat} viewing={viewing} seat={seat} record={record} />;
      })}
    </div>
  );
}

function Tile(props: ViewingProps & { seat: Seat; record: GameRecord }): JSX.Element {
  const { viewing, seat, record } = props;
  const { playback } = viewing;
  const step = useComputed(() =>
    record === viewing.record ? playback.step.value : playback.stepFor(playback.ms.value, record),
  ).value;
  const over = playback.over.value;
  const { cells, opened, lives } = useMemo(() => frameAt(record, step, over), [step, over]);
  const share = percent(opened, record.rows * record.cols - record.mines);
  const name = viewing.nameOf(seat);
  return (
    <button
      type="button"
      class="replay-tile"
      title={replayWords.value.reviewOf(name)}
      onClick={() => viewing.focusOn(seat).catch(showFailure)}
    >
      <span class="row">
        <SeatBadge seat={seat} />
        <bdi class="grow">{name}</bdi>
        <Icon name="heart" label={t.value.settings.lives} />
        {lives}
        <b>{share}</b>
      </span>
      <span class="progress" style={{ ...seatColour(seat), "--share": share }} />
      <MiniBoard cells={cells} label={replayWords.value.boardOf(name)} />
    </button>
  );
}
