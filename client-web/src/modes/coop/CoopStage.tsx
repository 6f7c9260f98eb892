import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { usingTouch } from "../../base/device";
import { onDemand } from "../../base/onDemand";
import { t } from "../../base/words";
import type { Move } from "../../board/cells";
import type { Highlight } from "../../board/model";
import { BoardBox } from "../../minesweeper/BoardBox";
import { Hud } from "../../minesweeper/Hud";
import { recordPointer } from "../../minesweeper/pointer/record";
import { useTeammates } from "../../minesweeper/useTeammates";
import { canRestartAtOnce, isAlone, restart } from "../../room/actions";
import type { GameProps } from "../../room/mode";
import { withPendingMarks } from "../../session/marks";
import { isHost, isPlaying } from "../../session/state";
import { Face } from "../../ui/art";
import { useLoad } from "../../ui/hooks";
import { showFailure } from "../../ui/Toast";

const pausing = onDemand(() => import("./pause/PauseCover"));

interface CoopStageProps extends GameProps {
  highlights?: readonly Highlight[];
  /** A button beside the clock. */
  action?: ComponentChildren;
  onMoved?(move: Move): void;
  /** Gives the move to play in place of the one that was made. */
  steer?(move: Move): Move;
}

export function CoopStage(props: CoopStageProps): JSX.Element {
  const { store, game, highlights, action, onMoved, steer } = props;
  const { state } = store;
  const { pending, seat, room } = state;
  const [pressing, setPressing] = useState(false);
  // In a pause the board is hidden but unchanged, so that it comes back in place and in silence.
  const isPaused = game.paused_by !== undefined;
  const board = useRef(game.board);
  if (!isPaused) board.current = game.board;
  const cells = useMemo(
    () => withPendingMarks(board.current ?? [], pending),
    [board.current, pending],
  );
  useLoad(isPaused ? pausing : undefined);
  const Cover = pausing.value?.PauseCover;
  const canPause =
    seat !== null && !state.superseded && !room?.challenge && (game.clock.running || isPaused);
  const togglePause = (): unknown =>
    pausing.load().then((code) => code.togglePause(store), showFailure);
  const seats = room?.seats ?? [];

  const result = game.summary?.result;
  const outcome = result === "won" || result === "lost" ? result : null;
  const hasAudience = seat !== null && !state.superseded && (!isAlone(store) || !!room?.watchers);
  const teammates = useTeammates(store, hasAudience);
  const face = <Face mood={outcome ?? (pressing ? "tense" : "calm")} />;
  return (
    <>
      <Hud
        game={game}
        board={cells}
        lives={game.lives}
        clock={game.clock}
        action={action}
        onPause={canPause && !isPaused ? togglePause : undefined}
      >
        {isHost(state) ? (
          <button
            type="button"
            class="face-button"
            aria-label={t.value.room.newBoard}
            title={t.value.room.newBoard}
            // The board keeps the focus, so that its keys work on the new game.
            onMouseDown={(event) => event.preventDefault()}
            // A double click's second half would ask to end the game that its first has begun.
            onClick={({ detail }) => (detail < 2 || usingTouch.value) && restart(store)}
          >
            {face}
          </button>
        ) : (
          face
        )}
      </Hud>
      <BoardBox
        gameId={state.gameKey}
        cells={cells}
        pending={pending}
        interactive={isPlaying(state) && game.lives !== 0}
        outcome={outcome}
        seat={seat}
        owners={seats.length > 1 || seat === null ? game.owners : undefined}
        {...teammates}
        highlights={highlights}
        onMove={(move) => {
          onMoved?.(move);
          store.move(steer?.(move) ?? move);
        }}
        onPointer={(at) => {
          teammates.onPointer?.(at);
          recordPointer(store, at);
        }}
        onRestart={canRestartAtOnce(store) ? () => restart(store) : undefined}
        onPause={canPause ? togglePause : undefined}
        onPressing={setPressing}
      >
        {isPaused && <div class="paused">{Cover && <Cover store={store} game={game} />}</div>}
      </BoardBox>
    </>
  );
}
