import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Clock } from "../base/clock";
import { t } from "../base/words";
import { useClock } from "../ui/hooks";
import { Icon, type IconName } from "../ui/Icon";

export const ShowsTenths = createContext(false);

/** With `onPause`, the clock is also the button that stops it. */
export function Timer({ clock, onPause }: { clock: Clock; onPause?(): void }): JSX.Element {
  const [stepMs, decimals] = useContext(ShowsTenths) ? [100, 1] : [1000, 0];
  const steps = Math.max(0, Math.floor(useClock(clock, 0, stepMs) / stepMs));
  const seconds = ((steps * stepMs) / 1000).toFixed(decimals);
  const label = t.value.board.actions.pause;
  return (
    <Meter icon="clock" label={t.value.room.clock} value={seconds}>
      {onPause && (
        // The board keeps the focus, and with it the keys.
        <button
          type="button"
          title={label}
          aria-label={label}
          onMouseDown={(event) => event.preventDefault()}
          onClick={onPause}
        >
          <Icon name="pause" />
        </button>
      )}
    </Meter>
  );
}

export function Meter(props: {
  icon: IconName;
  label: string;
  value: number | string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <p class={`meter meter-${props.icon}`}>
      <Icon name={props.icon} label={props.label} />
      <b translate={false}>{props.value}</b>
      {props.children}
    </p>
  );
}
