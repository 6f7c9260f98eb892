import type { ComponentChildren, JSX } from "preact";
import type { Rows } from "../board/cells";
import { t } from "../i18n";
import type { Clock } from "../session/clock";
import { type Game, minesLeft } from "../session/game";
import { useClock } from "../ui/hooks";
import { Icon, type IconName } from "../ui/Icon";

interface HudProps {
  game: Game;
  /** The board whose mines are counted, if there is one. */
  board?: Rows;
  lives?: number;
  clock: Clock;
  /** What stands in the middle. */
  children?: ComponentChildren;
}

export function Hud({ game, board, lives, clock, children }: HudProps): JSX.Element {
  const words = t.value.room;
  return (
    <div class="hud">
      <div>
        {board && (
          <Meter icon="flag" label={words.minesLeft} value={minesLeft(game.mines, board)} />
        )}
        {lives !== undefined && game.max_lives > 1 && (
          <Meter icon="heart" label={t.value.settings.lives} value={lives} />
        )}
      </div>
      <div>{children}</div>
      <div>
        <Timer clock={clock} />
      </div>
    </div>
  );
}

export function Timer({ clock }: { clock: Clock }): JSX.Element {
  const seconds = Math.max(0, Math.floor(useClock(clock) / 1000));
  return <Meter icon="clock" label={t.value.room.clock} value={seconds} />;
}

export function Meter(props: { icon: IconName; label: string; value: number }): JSX.Element {
  return (
    <p class={`meter meter-${props.icon}`}>
      <Icon name={props.icon} label={props.label} />
      <b>{props.value}</b>
    </p>
  );
}
