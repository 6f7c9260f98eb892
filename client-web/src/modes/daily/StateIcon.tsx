import type { JSX } from "preact";
import type { AttemptState } from "../../generated/protocol";
import { Icon, type IconName } from "../../ui/Icon";

const ICONS: Partial<Record<AttemptState, IconName>> = {
  playing: "clock",
  cleared: "check",
  failed: "blast",
};

/** A disc that shows how an attempt stands. Words beside it must say the same. */
export function StateIcon({ state }: { state?: AttemptState }): JSX.Element {
  return (
    <span class="attempt-state" data-state={state}>
      <Icon name={(state && ICONS[state]) ?? "flag"} />
    </span>
  );
}
