import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { usingTouch } from "../../base/device";
import { t } from "../../base/words";
import type { Move } from "../../board/cells";
import type { Highlight } from "../../board/model";
import type { HuntView } from "../../generated/protocol";
import { BoardBox } from "../../minesweeper/BoardBox";
import { Turn } from "../../room/lazy/turns/Turn";
import { Meter, Timer } from "../../room/Meter";
import type { GameProps } from "../../room/mode";
import type { RoomStore } from "../../room/store";
import { withPendingMarks } from "../../session/marks";
import { isPlaying } from "../../session/state";
import { useSecondsUntil } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { isBehind, withClaims } from "./describe";
import { Standings } from "./Standings";
import { type Bomb, useBomb } from "./useBomb";
import { huntWords } from "./words";

export type HuntProps = GameProps & { hunt: HuntView };

/** The hunt has no marks. In turns, a flag can only mean "a mine is here", which is a reveal. */
function asHuntMove(move: Move, isLive: boolean): Move | undefined {
  if (move.wasted || !["reveal", "flag", ...(isLive ? ["chord"] : [])].includes(move.op)) return;
  return isLive ? move : { ...move, op: "reveal" };
}

/** A ring on the cell that a rival has just opened. */
function useRivalsLastMove(store: RoomStore): readonly Highlight[] | undefined {
  const [marks, setMarks] = useState<readonly Highlight[]>();
  useLayoutEffect(
    () =>
      store.listen((event) => {
        if (event.ev === "game" || event.ev === "over") setMarks(undefined);
        if (event.ev !== "cells" || !event.cells[0]) return;
        const [r, c] = event.cells[0];
        setMarks(event.by === store.state.seat ? undefined : [{ r, c, kind: "number" }]);
      }),
    [],
  );
  return marks;
}

export function HuntStage({ store, game, hunt }: HuntProps): JSX.Element {
  const { state } = store;
  const { seat, pending } = state;
  const words = huntWords.value;
  const isLive = hunt.pace === "live";
  const own = hunt.hunters.find((one) => one.seat === seat);
  const frozenSeconds = useSecondsUntil(game.clock, own?.frozen_until_ms ?? 0);
  const isFrozen = frozenSeconds > 0 && game.phase === "playing";
  const mayMove = isPlaying(state) && (isLive ? !isFrozen : hunt.turn === seat);
  const bomb = useBomb({ store, game }, mayMove && !!own?.has_bomb && isBehind(hunt, seat));
  const lastMove = useRivalsLastMove(store);
  const cells = useMemo(
    () => withPendingMarks(withClaims(game.board ?? [], game.owners, hunt), pending),
    [game.board, pending],
  );
  const names = new Map(hunt.hunters.map((one) => [one.seat, store.nameOf(one.seat)]));
  const result = game.summary?.result;
  return (
    <>
      <div class="hud hunt-hud" data-pace={hunt.pace}>
        <div>
          <Meter icon="flag" label={t.value.room.minesLeft} value={hunt.mines_left} />
        </div>
        <div>
          {!isLive && (
            <Turn store={store} game={game} turn={hunt.turn} endsMs={hunt.turn_ends_ms} />
          )}
          {isFrozen && (
            <b class="closing">
              <Icon name="snow" label={words.frozen} />
              {frozenSeconds}
            </b>
          )}
        </div>
        <div>
          {own && !isLive ? (
            <BombButton bomb={bomb} isSpent={!own.has_bomb} />
          ) : (
            <Timer clock={game.clock} />
          )}
        </div>
      </div>
      <Standings hunt={hunt} mines={game.mines} names={store} />
      <BoardBox
        gameId={game.id}
        cells={cells}
        pending={pending}
        interactive={mayMove}
        outcome={result === "won" || result === "lost" ? result : null}
        seat={own ? seat : null}
        owners={game.owners}
        names={names}
        marks={isLive ? undefined : lastMove}
        onMove={(made) => {
          const move = asHuntMove(made, isLive);
          if (move) store.move(move);
        }}
        {...bomb.boardProps}
      >
        {bomb.isArmed && <p class="bomb-note">{usingTouch.value ? words.aimByTouch : words.aim}</p>}
      </BoardBox>
    </>
  );
}

function BombButton(props: { bomb: Bomb; isSpent: boolean }): JSX.Element {
  const words = huntWords.value;
  return (
    <button
      type="button"
      class="button small bomb"
      title={props.isSpent ? words.bombSpent : words.bombHint}
      disabled={!props.bomb.isUsable}
      aria-pressed={props.bomb.isArmed}
      data-spent={props.isSpent}
      onClick={props.bomb.toggle}
    >
      <Icon name="blast" />
      {words.bomb}
    </button>
  );
}
