import type { ComponentChildren, JSX } from "preact";
import type { Clock } from "../base/clock";
import { t } from "../base/words";
import type { Rows } from "../board/cells";
import { Meter, Timer } from "../room/Meter";
import type { Game } from "../session/game";
import { minesLeft } from "./counts";

interface HudProps {
  game: Game;
  /** The board whose mines are counted, if there is one. */
  board?: Rows;
  lives?: number;
  clock: Clock;
  /** What stands before the clock. */
  action?: ComponentChildren;
  onPause?(): void;
  /** What stands in the middle. */
  children?: ComponentChildren;
}

/** The counters above a board: mines left, lives and the clock. */
export function Hud({
  game,
  board,
  lives,
  clock,
  action,
  onPause,
  children,
}: HudProps): JSX.Element {
  const words = t.value.room;
  return (
    <div class="hud">
      <div>
        {board && (
          <Meter icon="flag" label={words.minesLeft} value={minesLeft(game.mines, board)} />
        )}
        {lives !== undefined && game.max_lives > 1 && (
          // The key starts its animation again at each mine.
          <div key={lives} data-hurt={lives < game.max_lives}>
            <Meter icon="heart" label={t.value.settings.lives} value={lives} />
          </div>
        )}
      </div>
      <div>{children}</div>
      <div>
        {action}
        <Timer clock={clock} onPause={onPause} />
      </div>
    </div>
  );
}
