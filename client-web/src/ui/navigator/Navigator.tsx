import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { announceNow } from "../../base/announce";
import { t } from "../../base/words";
import type { MountedBoard } from "../../board";
import { contains, sizeOf } from "../../board/cells";
import type { BoardModel, Cursor } from "../../board/model";
import { describeCell, nameOf } from "../../board/speech";
import { IconButton } from "../Icon";
import { SeatBadge } from "../SeatBadge";
import { Minimap } from "./Minimap";
import { usePlaces } from "./usePlaces";
import { navigatorWords } from "./words";
import "./navigator.css";

/** A followed player may come this many cells from the view's edge before it moves. */
const FOLLOW_MARGIN = 5;

/** Finding one's way on a big board: a minimap, the other players, and the nearest work. */
export function Navigator({
  board,
  model,
}: {
  board: MountedBoard;
  model: BoardModel;
}): JSX.Element {
  const { controller } = board;
  const { surface, container } = controller;
  const words = navigatorWords.value;
  const players = usePlaces(model);
  const [chosen, setChosen] = useState<number>();
  const [isFollowing, setFollowing] = useState(false);
  const target = players.find(({ seat }) => seat === chosen) ?? players[0];
  const followed = isFollowing ? target : undefined;
  const earlierPings = useRef(new Set(model.pings)).current;

  useLayoutEffect(() => {
    if (!followed) return;
    surface.viewport.scrollTo(followed, FOLLOW_MARGIN);
    surface.redraw();
  }, [followed]);

  // The board moves by itself meanwhile, so the press that takes it back could hit any cell.
  useEffect(() => {
    if (!isFollowing) return;
    const lifetime = new AbortController();
    const takeBack = (event: Event): void => {
      if (!container.contains(event.target as Node)) return;
      if (event.type === "pointerdown") event.stopPropagation();
      setFollowing(false);
    };
    for (const type of ["pointerdown", "wheel", "keydown"]) {
      addEventListener(type, takeBack, { capture: true, signal: lifetime.signal });
    }
    return () => lifetime.abort();
  }, [isFollowing]);

  const goTo = ({ seat, r, c }: Cursor): void => {
    const at = { r: Math.floor(r), c: Math.floor(c) };
    setChosen(seat);
    surface.viewport.centreOn(at);
    surface.redraw();
    if (!contains(sizeOf(model.cells), at)) return;
    controller.state.focus = at;
    announceNow(describeCell(t.value.board, model.cells, at));
  };
  return (
    <div class="navigator">
      <Minimap
        board={controller}
        cells={model.cells}
        players={players}
        pings={model.pings?.filter((ping) => !earlierPings.has(ping)) ?? []}
        onPan={() => setFollowing(false)}
      />
      <div class="navigator-buttons">
        <IconButton
          icon="target"
          label={t.value.board.actions.nearest}
          onClick={() => {
            setFollowing(false);
            board.run("nearest");
          }}
        />
        {target && (
          <IconButton
            icon="eye"
            label={words.follow(nameOf(model, target.seat))}
            pressed={isFollowing}
            onClick={() => setFollowing(!isFollowing)}
          />
        )}
        {players.map((player) => (
          <button
            key={player.seat}
            type="button"
            class="button quiet square"
            title={words.goTo(nameOf(model, player.seat))}
            aria-label={words.goTo(nameOf(model, player.seat))}
            aria-current={player === followed}
            onClick={() => goTo(player)}
          >
            <SeatBadge seat={player.seat} />
          </button>
        ))}
      </div>
    </div>
  );
}
