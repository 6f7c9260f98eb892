import type { JSX } from "preact";
import type { ReviewProps } from "./store";
import { reviewWords } from "./words";

export function OddsButton({ store: { showsOdds, sideBySide } }: ReviewProps): JSX.Element {
  const words = reviewWords.value;
  const toggle = (): void => {
    showsOdds.value = sideBySide.value || !showsOdds.value;
    sideBySide.value = false;
  };
  return (
    <button
      type="button"
      class="button small"
      title={words.heatHint}
      aria-pressed={showsOdds.value && !sideBySide.value}
      onClick={toggle}
    >
      {words.heat}
    </button>
  );
}
