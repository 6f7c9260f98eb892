import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { BoardBox } from "../../minesweeper/BoardBox";
import { Hud } from "../../minesweeper/Hud";
import { narrateSharedBoard } from "../../minesweeper/narrate";
import { recordPointer } from "../../minesweeper/pointer/record";
import type { GameProps, RoomParts } from "../../room/mode";
import { withPendingMarks } from "../../session/marks";
import { isPlaying } from "../../session/state";
import { Face } from "../../ui/art";
import { DailyResult } from "./DailyResult";
import { dailyWords } from "./words";

export const dailyRoom: RoomParts = {
  Stage: DailyStage,
  showsCountdown: (game) => game.board !== undefined,
  Result: DailyResult,
  narrate: (_store, event) => narrateSharedBoard(event),
};

/** The server sends the board only to a viewer who may see it. */
function DailyStage({ store, game }: GameProps): JSX.Element {
  const { state } = store;
  const [pressing, setPressing] = useState(false);
  const cells = useMemo(
    () => game.board && withPendingMarks(game.board, state.pending),
    [game.board, state.pending],
  );
  const words = dailyWords.value;
  if (!cells) {
    return (
      <section class="card lobby">
        <h2>{words.hidden}</h2>
        <p class="muted">{words.hiddenHint}</p>
        <a href="daily">{words.today}</a>
      </section>
    );
  }
  const outcome = game.summary ? (game.summary.result === "won" ? "won" : "lost") : null;
  return (
    <>
      <Hud game={game} board={cells} lives={game.lives} clock={game.clock}>
        <Face mood={outcome ?? (pressing ? "tense" : "calm")} />
      </Hud>
      <BoardBox
        gameId={game.id}
        cells={cells}
        pending={state.pending}
        interactive={isPlaying(state)}
        outcome={outcome}
        seat={state.seat}
        onMove={(move) => store.move(move)}
        onPointer={(at) => recordPointer(store, at)}
        onPressing={setPressing}
      />
    </>
  );
}
