import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../base/words";
import { IconButton } from "../ui/Icon";
import type { ReplayStore } from "./store";
import { replayWords } from "./words";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** Play, pause, step, scrub and speed. The children choose what the stage shows. */
export function PlaybackControls({
  store,
  children,
}: {
  store: ReplayStore;
  children: ComponentChildren;
}): JSX.Element {
  const { playback } = store;
  const words = replayWords.value;
  const playing = playback.playing.value;
  const stepBy = (moves: number) => (): void => playback.goTo(playback.step.value + moves);
  return (
    <fieldset class="transport" aria-label={words.controls}>
      <Timeline store={store} />
      <div class="row">
        <IconButton icon="previous" label={words.back} onClick={stepBy(-1)} />
        <IconButton
          icon={playing ? "pause" : "play"}
          label={playing ? words.pause : words.play}
          onClick={() => playback.toggle()}
        />
        <IconButton icon="next" label={words.forward} onClick={stepBy(1)} />
        <SpeedChoice speed={playback.speed} />
      </div>
      <div class="row">{children}</div>
    </fieldset>
  );
}

/** A component of its own, so that nothing else is drawn again on every frame. */
function Timeline({ store }: { store: ReplayStore }): JSX.Element {
  const { playback, record } = store;
  const time = t.value.common.seconds((playback.ms.value / 1000).toFixed(1));
  // The slider needs a range even for a game of 0 ms.
  const length = Math.max(record.ms, 1);
  const scrub = (ms: number): void =>
    ms >= length ? playback.goTo(record.moves.length) : playback.scrubTo(ms);
  return (
    <div class="row timeline">
      <input
        type="range"
        class="grow"
        aria-label={replayWords.value.scrub}
        aria-valuetext={time}
        max={length}
        step="any"
        value={playback.over.value ? length : playback.ms.value}
        onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true" translate={false}>
        {time}
      </span>
    </div>
  );
}

function SpeedChoice({ speed }: { speed: Signal<number> }): JSX.Element {
  return (
    <select
      aria-label={replayWords.value.speed}
      value={speed.value}
      onChange={(event) => {
        speed.value = Number(event.currentTarget.value);
      }}
    >
      {SPEEDS.map((times) => (
        <option key={times} value={times}>
          {times}×
        </option>
      ))}
    </select>
  );
}
