import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Progress, RaceView, Seat } from "../../generated/protocol";
import { t } from "../../i18n";
import { MiniBoard } from "../../play/MiniBoard";
import { type Game, safeCells } from "../../session/game";
import { percent } from "../../ui/format";
import { IconButton } from "../../ui/Icon";
import { SeatBadge, seatColour } from "../../ui/SeatBadge";
import { BoardBox } from "../BoardBox";
import type { VisitProps } from "../visit";
import { RacerFacts } from "./racers";

type WallProps = VisitProps & { game: Game; race: RaceView };

/** The widest tile with which all fit the wall, over every number of columns, as CSS. */
function tileWidth(count: number, { rows, cols }: Game): string {
  const widths = Array.from({ length: count }, (_, index) => {
    const across = index + 1;
    const height = `(100cqh / ${Math.ceil(count / across)} - var(--tile-trim))`;
    return `min(100cqw / ${across} - var(--tile-gap), ${height} * ${cols / rows})`;
  });
  return `max(${widths.join(",")})`;
}

/** The boards that the viewer follows, any of which a click enlarges. */
export function Wall({ visit, game, race }: WallProps): JSX.Element {
  const [enlarged, setEnlarged] = useState<Seat | null>(null);
  const words = t.value.race;
  const tiles = Object.entries(game.boards ?? {}).flatMap(([seat, cells]) => {
    const racer = race.racers.find((one) => one.seat === Number(seat));
    return racer ? [{ racer, cells }] : [];
  });
  if (tiles.length === 0) return <ProgressOnly visit={visit} game={game} race={race} />;

  const big = tiles.find(({ racer }) => racer.seat === enlarged);
  if (big) {
    return (
      <>
        <div class="row enlarged">
          <IconButton icon="back" label={words.allBoards} onClick={() => setEnlarged(null)} />
          <Caption visit={visit} game={game} racer={big.racer} />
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
          <li key={racer.seat}>
            <button type="button" class="tile" onClick={() => setEnlarged(racer.seat)}>
              <Caption visit={visit} game={game} racer={racer} />
              <MiniBoard cells={cells} label={words.enlarge} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Caption({
  visit,
  game,
  racer,
}: VisitProps & { game: Game; racer: Progress }): JSX.Element {
  const share = percent(racer.opened, safeCells(game));
  return (
    <span class="caption">
      <SeatBadge seat={racer.seat} />
      <bdi class="grow">{visit.nameOf(racer.seat)}</bdi>
      <RacerFacts game={game} racer={racer} />
      <span class="progress" style={{ ...seatColour(racer.seat), "--share": share }} />
    </span>
  );
}

function ProgressOnly({ visit, game, race }: WallProps): JSX.Element {
  const words = t.value.race;
  const choosable = race.boards_visible && game.boards !== undefined;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard
    <section class="scroller" tabIndex={0} aria-label={words.views.wall}>
      <div class="card stack progress-only">
        {race.racers.map((racer) => (
          <Caption key={racer.seat} visit={visit} game={game} racer={racer} />
        ))}
        <p class="hint">{choosable ? words.chooseBoards : words.boardsHidden}</p>
      </div>
    </section>
  );
}
