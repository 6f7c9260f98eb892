// What the player has asked to have on the solo screen.

import { signal } from "@preact/signals";
import { readStored, writeStored } from "../../../base/storage";

const STORED_AS = "solo-options";

const DEFAULTS = { tenths: false, clicks: false, share: false, pace: false, numberKeys: true };

export type SoloOption = keyof typeof DEFAULTS;

export const soloOptions = signal({ ...DEFAULTS, ...readStored<typeof DEFAULTS>(STORED_AS) });

export function setOption(option: SoloOption, isOn: boolean): void {
  soloOptions.value = { ...soloOptions.value, [option]: isOn };
  writeStored(STORED_AS, soloOptions.value);
}
