import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../i18n";
import { IconButton } from "../ui/Icon";
import type { ViewingProps } from "./viewing";
import { replayWords } from "./words";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** Play, pause, step, scrub and speed. The children choose what the stage shows. */
export function Transport({
  viewing,
  children,
}: ViewingProps & { children: JSX.Element }): JSX.Element {
  const { playback } = viewing;
  const words = replayWords.value;
  const playing = playback.playing.value;
  const stepBy = (moves: number) => (): void => playback.goTo(playback.step.value + moves);
  return (
    <fieldset class="transport" aria-label={words.controls}>
      <Timeline viewing={viewing} />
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

export function StageChoices({ viewing }: ViewingProps): JSX.Element {
  const { heat, sideBySide } = viewing;
  const words = replayWords.value;
  const toggleHeat = (): void => {
    heat.value = sideBySide.value || !heat.value;
    sideBySide.value = false;
  };
  return (
    <>
      {viewing.record.standings && (
        <button
          type="button"
          class="button small"
          aria-pressed={sideBySide.value}
          onClick={() => {
            sideBySide.value = !sideBySide.value;
          }}
        >
          {words.sideBySide}
        </button>
      )}
      <button
        type="button"
        class="button small"
        title={words.heatHint}
        aria-pressed={heat.value && !sideBySide.value}
        onClick={toggleHeat}
      >
        {words.heat}
      </button>
    </>
  );
}

/** Apart from the rest, as it alone is drawn again on every frame. */
function Timeline({ viewing }: ViewingProps): JSX.Element {
  const { playback, record } = viewing;
  const time = t.value.common.seconds((playback.ms.value / 1000).toFixed(1));
  // A game of no length still has two ends.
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
      <span aria-hidden="true">{time}</span>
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
