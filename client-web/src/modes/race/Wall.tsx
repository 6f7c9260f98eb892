import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { percent } from "../../base/format";
import type { Progress, RaceView, Seat } from "../../generated/protocol";
import { BoardBox } from "../../minesweeper/BoardBox";
import { safeCells } from "../../minesweeper/counts";
import { SideBadge, sideColour, sideName } from "../../room/lazy/teams/SideBadge";
import { sideAt, sidesOf } from "../../room/lazy/teams/sides";
import type { RoomProps } from "../../room/store";
import type { Game } from "../../session/game";
import { MiniBoard } from "../../ui/board/MiniBoard";
import { IconButton } from "../../ui/Icon";
import { RacerFacts } from "./racers";
import { raceWords } from "./words";

type WallProps = RoomProps & { game: Game; race: RaceView };

/** The widest tile with which all fit the wall, over every number of columns, as CSS. */
function tileWidth(count: number, { rows, cols }: Game): string {
  const widths = Array.from({ length: count }, (_, index) => {
    const across = index + 1;
    const height = `(100cqh / ${Math.ceil(count / across)} - var(--tile-trim))`;
    return `min(100cqw / ${across} - var(--tile-gap), ${height} * ${cols / rows})`;
  });
  return `max(${widths.join(",")})`;
}

/** A grid of the boards that the viewer follows. A click enlarges one. */
export function Wall({ store, game, race }: WallProps): JSX.Element {
  const [enlarged, setEnlarged] = useState<Seat | null>(null);
  const words = raceWords.value;
  const tiles = Object.entries(game.boards ?? {}).flatMap(([seat, cells]) => {
    const racer = sideAt(race.racers, Number(seat));
    return racer ? [{ racer, cells }] : [];
  });
  if (tiles.length === 0) return <ProgressOnly store={store} game={game} race={race} />;

  const big = tiles.find(({ racer }) => racer.seats[0] === enlarged);
  if (big) {
    return (
      <>
        <div class="row enlarged">
          <IconButton icon="back" label={words.allBoards} onClick={() => setEnlarged(null)} />
          <Caption store={store} game={game} racer={big.racer} />
        </div>
        <BoardBox
          gameId={`${game.id}/${enlarged}`}
          cells={big.cells}
          seat={null}
          interactive={false}
        />
      </>
    );
  }
  return (
    <div class="wall">
      <ul style={{ "--tile-width": tileWidth(tiles.length, game) }}>
        {tiles.map(({ racer, cells }) => (
          <li key={racer.seats[0]}>
            <button type="button" class="tile" onClick={() => setEnlarged(racer.seats[0])}>
              <Caption store={store} game={game} racer={racer} />
              <MiniBoard cells={cells} label={words.enlarge} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Caption({ store, game, racer }: RoomProps & { game: Game; racer: Progress }): JSX.Element {
  const share = percent(racer.opened, safeCells(game));
  return (
    <span class="caption">
      <SideBadge side={racer} />
      <bdi class="grow">{sideName(racer, store)}</bdi>
      <RacerFacts game={game} racer={racer} />
      <span class="progress" style={{ ...sideColour(racer), "--share": share }} />
    </span>
  );
}

function ProgressOnly({ store, game, race }: WallProps): JSX.Element {
  const words = raceWords.value;
  const choosable = race.boards_visible && game.boards !== undefined;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard
    <section class="scroller" tabIndex={0} aria-label={words.views.wall}>
      <div class="card stack progress-only">
        {sidesOf(race.racers).map((racer) => (
          <Caption key={racer.seat} store={store} game={game} racer={racer} />
        ))}
        <p class="hint">{choosable ? words.chooseBoards : words.boardsHidden}</p>
      </div>
    </section>
  );
}
