import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Summary } from "../generated/protocol";
import { t } from "../i18n";
import { type Game, withPendingMarks } from "../session/game";
import { isHost, isPlaying } from "../session/state";
import { Face } from "../ui/art";
import { StatsList } from "../ui/StatsList";
import { AssistBar } from "./AssistBar";
import { canRestartAtOnce, isAlone, restart } from "./actions";
import { BoardBox } from "./BoardBox";
import { Hud } from "./Hud";
import { highlightHint } from "./hints";
import { seatName } from "./names";
import { ResultPanel } from "./ResultPanel";
import { useCursorSender } from "./useCursorSender";
import type { VisitProps } from "./visit";

export function CoopStage({ visit, game }: VisitProps & { game: Game }): JSX.Element {
  const { state, session } = visit;
  const { pending, seat, room, cursors } = state;
  const [pressing, setPressing] = useState(false);
  const cells = useMemo(() => withPendingMarks(game.board ?? [], pending), [game.board, pending]);
  const seats = room?.seats ?? [];
  const names = useMemo(
    () => new Map(seats.map((one) => [one.seat, seatName(one)])),
    [seats, t.value],
  );
  const pointers = useMemo(
    () =>
      seats.flatMap((one) => {
        const at = one.online && one.seated && one.seat !== seat && cursors.get(one.seat);
        return at ? [{ seat: one.seat, r: at[0], c: at[1] }] : [];
      }),
    [seats, cursors, seat],
  );
  const hint = visit.hint.value;
  const highlights = useMemo(() => (hint ? highlightHint(hint) : undefined), [hint]);
  const sendCursor = useCursorSender(session);

  const result = game.summary?.result;
  const outcome = result === "won" || result === "lost" ? result : null;
  const seen = seat !== null && !state.superseded && (!isAlone(visit) || !!room?.watchers);
  const face = <Face mood={outcome ?? (pressing ? "tense" : "calm")} />;
  return (
    <>
      <Hud game={game} board={cells} lives={game.lives} clock={game.clock}>
        {isHost(state) ? (
          <button
            type="button"
            class="face-button"
            aria-label={t.value.room.newBoard}
            title={t.value.room.newBoard}
            // Left with the focus, it would take the space bar meant for the hovered cell.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => restart(visit)}
          >
            {face}
          </button>
        ) : (
          face
        )}
      </Hud>
      <BoardBox
        gameId={game.id}
        cells={cells}
        pending={pending}
        interactive={isPlaying(state) && game.lives !== 0}
        outcome={outcome}
        seat={seat}
        owners={seats.length > 1 || seat === null ? game.owners : undefined}
        names={names}
        cursors={pointers}
        pings={visit.pings.value}
        highlights={highlights}
        onMove={(move) => visit.move(move)}
        onPointer={seen ? sendCursor : undefined}
        onPing={seen ? ({ r, c }) => visit.send({ op: "ping", r, c }) : undefined}
        onRestart={canRestartAtOnce(visit) ? () => restart(visit) : undefined}
        onPressing={setPressing}
      />
      {room?.settings.assisted && isPlaying(state) && <AssistBar visit={visit} game={game} />}
    </>
  );
}

export function CoopResult({ visit, summary }: VisitProps & { summary: Summary }): JSX.Element {
  return (
    <ResultPanel visit={visit} summary={summary} title={t.value.room.results[summary.result]}>
      {summary.stats && <StatsList stats={summary.stats} />}
    </ResultPanel>
  );
}
